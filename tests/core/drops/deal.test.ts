/** @module-tag release */
import { describe, expect, test } from "vitest";
import { DIFFICULTIES, RULE_SETS } from "../../../core/drops/board.ts";
import { dealLevel } from "../../../core/drops/deal.ts";
import { greedySolution, lastTied } from "../../../core/drops/greedy.ts";
import { shotsLeft } from "../../../core/drops/play-out.ts";
import { boardOf, clears, RULES, textOf } from "./boards.ts";

describe.each(RULES)("under %s rules", (rules) => {
  const deal = (options) =>
    dealLevel({ rules, difficulty: "normal", level: 1, shots: 20, seed: "a", ...options });

  test.each(DIFFICULTIES)("any shots pay for the solution of any %s level", (difficulty) => {
    for (const level of [1, 12, 1e9]) {
      for (const shots of [1, 2, 5, 99]) {
        const { board, solution } = deal({ difficulty, level, shots, seed: `${shots}` });
        expect(clears(board, rules, solution), textOf(board)).toBe(true);
        expect(shotsLeft(board, rules, solution, shots), textOf(board)).toBeDefined();
      }
    }
  });

  test("a board is well filled, with drops of every size, and differs by seed and level", () => {
    const boards = ["a", "b"].flatMap((seed) => [1, 2, 30].map((level) => deal({ seed, level }).board));
    expect(new Set(boards.map(textOf)).size).toBe(6);
    for (const { width, height, cells } of boards) {
      expect([width, height]).toEqual([RULE_SETS[rules].side, RULE_SETS[rules].side]);
      expect(new Set(cells)).toEqual(new Set([0, 1, 2, 3, 4]));
      expect(cells.filter((water) => water > 0).length / cells.length).toBeGreaterThan(0.7);
    }
  });

  test("all shots that can pay get the same board, and fewer get it with water added", () => {
    const full = deal({ level: 9 });
    const eased = [1, 2, 3, 4, 5, 6, 7, 8, 12, 500].filter((shots) => {
      const { board } = deal({ level: 9, shots });
      if (shotsLeft(full.board, rules, full.solution, shots) !== undefined) expect(board).toEqual(full.board);
      expect(board.cells.every((water, cell) => water >= full.board.cells[cell])).toBe(true);
      return textOf(board) !== textOf(full.board);
    });
    expect(eased).toContain(1);
  });

  test("later levels and higher difficulties cost greedy play more", () => {
    const spend = (difficulty, level) =>
      ["a", "b", "c"].flatMap((seed) => greedySolution(deal({ difficulty, level, seed }).board, rules))
        .length;
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => [
      spend(difficulty, 1),
      spend(difficulty, 12),
    ]);
    for (const [early, late] of [easy, normal, hard]) expect(late).toBeGreaterThan(early);
    expect(normal[0]).toBeGreaterThan(easy[0]);
    expect(hard[0]).toBeGreaterThan(normal[0]);
  });
});

test("the greedy player weighs bursts against the shots that they cost", () => {
  // The top row gives three bursts for three shots, the bottom row two for one.
  expect(greedySolution(boardOf("42400/00044"), "instant")[0]).toBe(8);
  expect(greedySolution(boardOf("40/04"), "instant", lastTied)).toEqual([3, 0]);
});

test("a run ends when the shots reach zero with drops left, but not on the clearing shot", () => {
  expect(shotsLeft(boardOf("3"), "instant", [0, 0], 2)).toBe(0);
  expect(shotsLeft(boardOf("3"), "instant", [0, 0], 1)).toBeUndefined();
  expect(shotsLeft(boardOf("4440/0004"), "flight", [0, 7], 1)).toBe(0);
  expect(shotsLeft(boardOf("4440/0004"), "flight", [7, 0], 1)).toBeUndefined();
});
