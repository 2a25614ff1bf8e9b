/** @module-tag release */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { neighbours } from "../../../../core/grid.ts";
import { PRESETS } from "../../../../core/mines/board.ts";
import { dealNoGuess } from "../../../../core/mines/deal/no-guess.ts";
import { sparedCells } from "../../../../core/mines/deal/scatter.ts";
import { metricsOf } from "../../../../core/mines/metrics.ts";
import { expectEven } from "./evenness.ts";
import { everyLayout, obviousNeededLogic } from "./obvious-solver.ts";

const sized = (width, height, mines) => ({ width, height, mines });
const startsOf = ({ width, height }) => ({
  corner: 0,
  edge: width >> 1,
  centre: (height >> 1) * width + (width >> 1),
});
const dealMany = (size, start, count) =>
  Array.from({ length: count }, (_, round) => dealNoGuess(size, start, `seed ${round}`));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function expectNoGuess(layout, size, start) {
  expect(layout.cells.filter(Boolean).length).toBe(size.mines);
  const opening = [start, ...neighbours(size, start)];
  if (size.mines + opening.length <= layout.cells.length) {
    expect(opening.filter((cell) => layout.cells[cell])).toEqual([]);
  }
  expect(obviousNeededLogic(layout, start)).not.toBe("guess");
}

const everyNoGuess = (size, start) =>
  [...everyLayout(size, sparedCells(size, start, "opening"))].filter(
    (layout) => obviousNeededLogic(layout, start) !== "guess",
  );

describe.each([
  [PRESETS.beginner, 30],
  [PRESETS.intermediate, 15],
  [PRESETS.expert, 8],
  [sized(30, 16, 130), 4],
  [sized(30, 16, 170), 4],
  [sized(100, 100, 2063), 1],
  [sized(9, 9, 60), 3],
  [sized(30, 16, 400), 1],
  [sized(100, 1, 30), 1],
  [sized(1, 40, 5), 1],
  [sized(40, 2, 16), 1],
])("%o", (size, count) => {
  test.each(Object.entries(startsOf(size)))("is cleared by the obvious solver from the %s", (_, start) => {
    for (const layout of dealMany(size, start, count)) expectNoGuess(layout, size, start);
  });
});

test("any size, start and seed gives a no-guess layout or none", () => {
  const side = fc.integer({ min: 3, max: 12 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.nat(), fc.string(), (width, height, mines, cell, seed) => {
      const size = sized(width, height, 1 + (mines % (width * height - 1)));
      const start = cell % (width * height);
      const layout = dealNoGuess(size, start, seed);
      if (layout) expectNoGuess(layout, size, start);
      else expect(sparedCells(size, start, "opening")).toEqual([start]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  [2, 2],
  [5, 1],
  [4, 2],
  [3, 3],
  [4, 3],
])("on %i×%i a layout is found just when one exists", (width, height) => {
  for (let mines = 1; mines < width * height; mines++) {
    const size = sized(width, height, mines);
    for (const start of Object.values(startsOf(size))) {
      const isFound = dealNoGuess(size, start, "tiny") !== undefined;
      expect(isFound, `${mines} mines from ${start}`).toBe(everyNoGuess(size, start).length > 0);
    }
  }
});

test("a board with one safe cell is won by the first click", () => {
  expect(dealNoGuess(sized(3, 3, 8), 4, "full").cells.join("")).toBe("111101111");
});

test("a deal does not depend on those before it", () => {
  const dense = sized(30, 16, 170);
  const afterwards = (earlier) => {
    dealNoGuess(earlier, 7, "earlier");
    return dealNoGuess(dense, 0, "same");
  };
  expect(afterwards(PRESETS.expert)).toEqual(afterwards(PRESETS.beginner));
});

test("deals are drawn evenly from all no-guess layouts, the hard ones too", () => {
  const size = sized(5, 4, 4);
  const layouts = everyNoGuess(size, 0);
  expect(layouts.some((layout) => obviousNeededLogic(layout, 0) === "cases")).toBe(true);
  expectEven(layouts, (round) => dealNoGuess(size, 0, `${round}`));
});

test("Expert deals have the 3BV of ordinary boards", () => {
  const layouts = dealMany(PRESETS.expert, startsOf(PRESETS.expert).centre, 500);
  expect(Math.abs(mean(layouts.map((layout) => metricsOf(layout).bbbv)) - 170)).toBeLessThan(4);
});

test("repairs do not sweep the mines away from the start", () => {
  const inFarThird = ({ cells }) => cells.filter((mine, cell) => mine && cell % 30 >= 20).length;
  const share = mean(dealMany(sized(30, 16, 170), 0, 100).map(inFarThird)) / 170;
  expect(Math.abs(share - 1 / 3)).toBeLessThan(0.015);
});

test("the most crowded large boards are dealt too", () => {
  expect(dealNoGuess(sized(100, 100, 7000), 0, "crowded").cells.filter(Boolean).length).toBe(7000);
});

test("an impossible request reports rising progress, then gives up", () => {
  const shares = [];
  // On two rows, an odd number of mines leaves one alone in its column: a 50/50.
  expect(dealNoGuess(sized(100, 2, 41), 0, "odd", (share) => shares.push(share))).toBeUndefined();
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
});
