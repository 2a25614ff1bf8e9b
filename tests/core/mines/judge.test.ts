import fc from "fast-check";
import { expect, test } from "vitest";
import { COVERED } from "../../../core/mines/board.ts";
import { judge } from "../../../core/mines/hint/judge.ts";
import { fittingLayouts, positionOf, smallPositions } from "./brute-force.ts";

test.each([
  ["certain", [".1.."], 1, [3], 0, null],
  ["needless-guess", [".1.."], 1, [0], 0.5, 3],
  ["forced-guess", [".1."], 1, [0], 0.5, null],
  ["slip", ["1.1.."], 2, [1], 1, 3],
  ["slip", [".1."], 1, [0, 2], 1, null],
])("%s: on %j with %i mines, opening %j", (verdict, rows, mines, opened, odds, safeCell) => {
  expect(judge(positionOf(rows), mines, opened)).toEqual({ verdict, odds, safeCell });
});

test("clicks and chords get the odds and the safe cell that brute force finds", () => {
  fc.assert(
    fc.property(
      smallPositions(11),
      fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
      ({ position, mines }, picks) => {
        const covered = [...position.cells.keys()].filter((cell) => position.cells[cell] === COVERED);
        fc.pre(covered.length > 0);
        const opened = picks.map((pick) => covered[pick % covered.length]);
        const layouts = fittingLayouts(position, mines);
        const risk =
          layouts.filter((layout) => opened.some((cell) => layout.includes(cell))).length / layouts.length;
        const safe = covered.filter((cell) => layouts.every((layout) => !layout.includes(cell)));
        const guess = safe.length > 0 ? "needless-guess" : "forced-guess";
        const { verdict, odds, safeCell } = judge(position, mines, opened);
        expect(verdict).toBe({ 0: "certain", 1: "slip" }[risk] ?? guess);
        expect(odds).toBeCloseTo(risk, 9);
        expect(risk > 0 && safe.length > 0 ? safe : [null]).toContain(safeCell);
      },
    ),
    { seed: 2, numRuns: 400 },
  );
});
