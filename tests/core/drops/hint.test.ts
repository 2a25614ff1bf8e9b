/** @module-tag release */
import { expect, test } from "vitest";
import { shotsAfter } from "../../../core/drops/board.ts";
import { cascade } from "../../../core/drops/cascade.ts";
import { dealLevel } from "../../../core/drops/deal.ts";
import { nextClick } from "../../../core/drops/hint.ts";
import { isCleared } from "../../../core/drops/play-out.ts";
import { boardOf, clears, RULES } from "./boards.ts";

test.each(RULES)(
  "hints alone clear a dealt %s level on the fewest shots, told its solution or not",
  (rules) => {
    for (const startShots of [1, 3, 5, 7, 8]) {
      const dealt = dealLevel({
        rules,
        difficulty: "hard",
        level: 15,
        shots: startShots,
        seed: `${startShots}`,
      });
      for (let known of [dealt.solution, undefined]) {
        let { board } = dealt;
        for (let shots = startShots; !isCleared(board); ) {
          expect(shots).toBeGreaterThan(0);
          const { cell, solution, affordable } = nextClick(board, rules, shots, known);
          expect(affordable).toBe(true);
          expect(solution.length).toBeLessThanOrEqual(known?.length ?? Infinity);
          const outcome = cascade(board, cell, rules);
          [board, shots, known] = [
            outcome.board,
            shotsAfter(rules, shots, outcome.bursts),
            solution.slice(1),
          ];
        }
      }
    }
  },
);

test("on the last shot, the hint takes the chain that pays for the next", () => {
  expect(nextClick(boardOf("4000/0444"), "flight", 1, [0, 5])).toMatchObject({ affordable: true, cell: 5 });
});

test("a lost cause still gets the shortest line, marked as unaffordable", () => {
  expect(nextClick(boardOf("02"), "instant", 2)).toEqual({ cell: 1, solution: [1, 1, 1], affordable: false });
});

test("a line that the player has left is not followed", () => {
  const board = boardOf("340/004");
  expect(clears(board, "instant", nextClick(board, "instant", 9, [5]).solution)).toBe(true);
});

test("a cleared board has no hint", () => {
  expect(nextClick(boardOf("00"), "instant", 3)).toBeUndefined();
});
