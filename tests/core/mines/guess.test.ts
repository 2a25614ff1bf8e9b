import fc from "fast-check";
import { expect, test } from "vitest";
import { playOut } from "../../../bench/self-play.ts";
import { neighbours } from "../../../core/grid.ts";
import { bestMove, probabilities } from "../../../core/mines/analysis.ts";
import { COVERED, PRESETS } from "../../../core/mines/board.ts";
import { scatter } from "../../../core/mines/deal/scatter.ts";
import { isDead } from "../../../core/mines/guess/dead-cells.ts";
import { bestGuess } from "../../../core/mines/guess/guess.ts";
import { cluesOf } from "../../../core/mines/odds/odds.ts";
import { seededRandom } from "../../../core/random.ts";
import { fittingLayouts, scatteredPosition, smallPositions } from "./brute-force.ts";

const shownAt = (grid, cell, layout) => neighbours(grid, cell).filter((near) => layout.includes(near)).length;

/** In how many of the layouts perfect play wins after opening `cell`, by trying everything. */
function winsAfter(grid, cell, covered, layouts) {
  const rest = covered.filter((other) => other !== cell);
  let wins = 0;
  for (let shown = 0; shown <= 8; shown++) {
    const part = layouts.filter((layout) => !layout.includes(cell) && shownAt(grid, cell, layout) === shown);
    wins +=
      part.length < 2 ? part.length : Math.max(...rest.map((next) => winsAfter(grid, next, rest, part)));
  }
  return wins;
}

const coveredIn = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell] === COVERED);
const covered = (height, width) => Array(height).fill(".".repeat(width));

test("a safe cell is taken when there is one", () => {
  expect(bestMove([".1.."], 1)).toEqual([0, 3]);
});

test.each([
  [9, 9, 10],
  [16, 30, 99],
  [100, 100, 2000],
])("an untouched board of %i rows and %i columns is begun in a corner", (height, width, mines) => {
  expect(bestMove(covered(height, width), mines)).toEqual([0, 0]);
});

test("a position with nothing to open, or that no layout fits, is refused", () => {
  expect(() => bestMove(["1."], 1)).toThrow(/Nothing is left to open/);
  expect(() => bestMove([".."], 2)).toThrow(/Nothing is left to open/);
  expect(() => bestMove(["2."], 1)).toThrow(/No layout fits/);
});

test("a 50/50 that nothing can settle is taken before safer guesses", () => {
  const rows = ["..", "33", "..", "22", "11", ...covered(40, 2)];
  expect(probabilities(rows, 8)[20]).toBeLessThan(0.1);
  expect(bestMove(rows, 8)[0]).toBe(0);
});

test("small endgames are played perfectly, which is not always by the safest cell", () => {
  let beatsSafest = 0;
  fc.assert(
    fc.property(smallPositions(7), ({ position, mines }) => {
      const cells = coveredIn(position);
      const layouts = fittingLayouts(position, mines);
      fc.pre(layouts.length > 1);
      const wins = cells.map((cell) => winsAfter(position, cell, cells, layouts));
      const risks = cells.map((cell) => layouts.filter((layout) => layout.includes(cell)).length);
      const guess = bestGuess(position, mines);
      expect(wins[cells.indexOf(guess.cell)]).toBe(Math.max(...wins));
      expect(guess.odds).toBeCloseTo(risks[cells.indexOf(guess.cell)] / layouts.length, 9);
      if (wins[risks.indexOf(Math.min(...risks))] < Math.max(...wins)) beatsSafest++;
    }),
    { seed: 4, numRuns: 200 },
  );
  expect(beatsSafest).toBeGreaterThan(0);
});

test("a cell that is called dead can show only one number", () => {
  fc.assert(
    fc.property(smallPositions(10), ({ position, mines }) => {
      const clues = cluesOf(position, mines);
      const layouts = fittingLayouts(position, mines);
      for (const cell of coveredIn(position).filter((cell) => isDead(clues, cell))) {
        const survived = layouts.filter((layout) => !layout.includes(cell));
        expect(new Set(survived.map((layout) => shownAt(position, cell, layout))).size).toBeLessThan(2);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("a position too tangled for odds still yields its safe cells", () => {
  const { layout, position, mines } = scatteredPosition("tangled", 60, 60, 35, 35);
  const { cell, odds } = bestGuess(position, mines);
  expect([position.cells[cell], layout.cells[cell], odds]).toEqual([COVERED, 0, 0]);
});

test("about nine Beginner games in ten are won from a corner", () => {
  const random = seededRandom("beginner");
  const games = Array.from({ length: 300 }, () => scatter(PRESETS.beginner, 0, "safe", random));
  expect(games.filter((layout) => playOut(layout, 10, 0)).length).toBeGreaterThan(260);
});
