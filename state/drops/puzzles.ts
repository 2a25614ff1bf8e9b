import type { Puzzle } from "../../core/drops/puzzles.ts";
import type { DropsOptions } from "./controller.ts";

export const puzzleSlot = ({ id }: Puzzle): string => `drops/puzzle/${id}`;

export function puzzleOptions(puzzle: Puzzle): DropsOptions {
  const { id, rules, rows, solution } = puzzle;
  const board = { width: rows[0].length, height: rows.length, water: rows.join("") };
  return {
    slot: puzzleSlot(puzzle),
    rules,
    source: () => ({ ...board, rules, solution, proven: true, puzzle: id }),
  };
}
