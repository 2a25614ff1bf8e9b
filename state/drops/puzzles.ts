import type { Puzzle } from "../../core/drops/puzzles.ts";
import type { Slot } from "../../core/slot.ts";
import type { DropsOptions } from "./controller.ts";

export const puzzleSlot = ({ id }: Puzzle): Slot => ({ game: "drops", kind: "puzzle", id });

export function puzzleOptions(puzzle: Puzzle): DropsOptions {
  const { id, rules, rows, solution } = puzzle;
  const board = { width: rows[0].length, height: rows.length, water: rows.join("") };
  return {
    slot: puzzleSlot(puzzle),
    rules,
    source: () => ({ ...board, rules, solution, proven: true, puzzle: id }),
  };
}
