import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { neighbours } from "../../../core/grid.ts";
import { probabilities } from "../../../core/mines/analysis.ts";
import { COVERED } from "../../../core/mines/board.ts";
import { certaintiesOf } from "../../../core/mines/odds/certain.ts";
import { oddsOf } from "../../../core/mines/odds/odds.ts";
import { oddsFrom } from "../../../core/mines/odds/paths.ts";
import { TangledError } from "../../../core/mines/odds/tangled.ts";
import { shareMines } from "../../../core/mines/odds/total.ts";
import { hasSamples, sampleLines } from "../../samples.ts";
import { fittingLayouts, openCells, positionOf, scatteredPosition, smallPositions } from "./brute-force.ts";

/** Within 1e-9, and exactly equal wherever either is null, 0 or 1. */
function expectOdds(found, wanted) {
  const isExact = (odds) => odds === null || odds === 0 || odds === 1;
  const misses = wanted.flatMap((odds, cell) => {
    const agrees =
      isExact(odds) || isExact(found[cell]) ? found[cell] === odds : Math.abs(found[cell] - odds) < 1e-9;
    return agrees ? [] : [{ cell, odds, found: found[cell] }];
  });
  expect(misses).toEqual([]);
  expect(found).toHaveLength(wanted.length);
}

/** A covered 100×100 board with some rows written over its top left. */
const hugeWith = (rows) => Array.from({ length: 100 }, (_, row) => (rows[row] ?? "").padEnd(100, "."));

test("the total of mines counts, as well as the numbers", () => {
  expect(probabilities([".1.."], 1)).toEqual([0.5, null, 0.5, 0]);
  expect(probabilities([".1.."], 2)).toEqual([0.5, null, 0.5, 1]);
  expect(probabilities(["..", ".."], 1)).toEqual([0.25, 0.25, 0.25, 0.25]);
  expect(probabilities(["00"], 0)).toEqual([null, null]);
});

test.skipIf(!hasSamples)("every public sample matches", () => {
  for (const sample of sampleLines("mines/probabilities.jsonl")) {
    expectOdds(probabilities(sample.rows, sample.mines), sample.probabilities);
  }
});

test("small positions match brute force, and are refused just when no layout fits", () => {
  const faults = fc.option(fc.tuple(fc.nat(29), fc.nat(4)), { freq: 2 });
  fc.assert(
    fc.property(smallPositions(12), fc.integer({ min: -1, max: 1 }), faults, (sound, extra, fault) => {
      const position = { ...sound.position, cells: sound.position.cells.slice() };
      if (fault) position.cells[fault[0]] = fault[1];
      const mines = Math.min(Math.max(sound.mines + extra, 0), position.cells.length);
      const layouts = fittingLayouts(position, mines);
      if (layouts.length === 0) return void expect(() => oddsOf(position, mines)).toThrow(/No layout fits/);
      const wanted = Array.from(position.cells, (face, cell) =>
        face === COVERED ? layouts.filter((layout) => layout.includes(cell)).length / layouts.length : null,
      );
      expectOdds(oddsOf(position, mines), wanted);
      const { safe, mines: mined } = certaintiesOf(position, mines);
      expect(new Set(safe)).toEqual(new Set([...wanted.keys()].filter((cell) => wanted[cell] === 0)));
      expect(mined).toEqual([...wanted.keys()].filter((cell) => wanted[cell] === 1));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

describe("large positions", () => {
  test.each([
    [30, 16, 35, 40],
    [100, 100, 21, 15],
    [100, 100, 21, 60],
  ])("on a scattered %i×%i board the odds add up to each number and to the total", (...shape) => {
    const { layout, position, mines } = scatteredPosition("sums", ...shape);
    const odds = oddsOf(position, mines);
    const sumOver = (cells) => cells.reduce((sum, cell) => sum + odds[cell], 0);
    const errors = openCells(position).map((cell) =>
      Math.abs(sumOver(neighbours(position, cell)) - position.cells[cell]),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-9);
    expect(sumOver([...odds.keys()])).toBeCloseTo(mines, 7);
    expect(odds.filter((chance, cell) => chance === 1 - layout.cells[cell])).toEqual([]);
  });

  test("a thousand lone numbers do not overflow", () => {
    const rows = hugeWith(Array.from({ length: 99 }, (_, row) => (row % 3 === 1 ? ".4.".repeat(33) : "")));
    const odds = probabilities(rows, 33 * 33 * 4 + 50);
    expect(odds[0]).toBeCloseTo(0.5, 12);
    expect(odds[9999]).toBeCloseTo(50 / 199, 12);
  });

  test("a chance too slight for a double is neither rounded to 0 nor its opposite to 1", () => {
    // One arrangement holds no mines and the other all 400, which is about 10^709 times less likely.
    const counts = Array.from({ length: 401 }, (_, mines) => +(mines % 400 === 0));
    const [weights] = shareMines([{ fewest: 0, counts }], 9000, 400).weights;
    expect(weights[200]).toBe(0);
    expect(oddsFrom(weights[400], 1)).toBeGreaterThan(0);
    expect(oddsFrom(1, weights[400])).toBeLessThan(1);
  });

  test("a position too tangled to count says so", () => {
    const { position, mines } = scatteredPosition("tangled", 100, 100, 35, 40);
    expect(() => oddsOf(position, mines)).toThrow(TangledError);
    expect(oddsOf(positionOf([".1.."]), 1)).toEqual([0.5, null, 0.5, 0]);
  });
});

test.each([
  [["1.", "."], 1, /ragged/],
  [["1?"], 1, /unknown character "\?"/],
  [[], 1, /empty/],
  [["4.", ".."], 3, /No layout fits.*the 4 at row 0, column 0/],
  [["1.1", ".1.", "1.1"], 2, /No layout fits.*contradict/],
  [[".1.."], 3, /No layout fits.*mine count/],
  [[".1.."], 0, /No layout fits.*mine count/],
  [[".1.."], -1, /mine count must be a whole number/],
  [[".1.."], 1.5, /mine count must be a whole number/],
  [[".1.."], Number.NaN, /mine count must be a whole number/],
  [[".1.."], "1", /mine count must be a whole number/],
  [[".1.."], 5, /from 0 to the board's 4 cells/],
])("%j with %s mines is refused with its cause", (rows, mines, cause) => {
  expect(() => probabilities(rows, mines)).toThrow(cause);
});
