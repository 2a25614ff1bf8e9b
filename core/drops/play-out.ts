import type { Board } from "../rows.ts";
import { type RuleSet, shotsAfter } from "./board.ts";
import { cascade } from "./cascade.ts";
import { hasPieces, isTarget, withoutPieces } from "./pieces.ts";

export const isCleared = (board: Board): boolean => !board.cells.some(isTarget);

/** The clicks up to the one that clears the board, or undefined if none does. */
export function untilCleared(board: Board, rules: RuleSet, clicks: readonly number[]): number[] | undefined {
  let played = 0;
  for (; !isCleared(board); played++) {
    if (board.cells[clicks[played]] === undefined) return undefined;
    board = cascade(board, clicks[played], rules).board;
  }
  return clicks.slice(0, played);
}

/** Whether a board has pieces, and a solution would clear it just as well without them. */
export const ignoresPieces = (board: Board, solution: readonly number[]): boolean =>
  hasPieces(board) && untilCleared(withoutPieces(board), "flight", solution) !== undefined;

/** The shots left after a solution, before the level's bonus, or undefined if they run out on the way. */
export function shotsLeft(
  board: Board,
  rules: RuleSet,
  solution: readonly number[],
  shots: number,
): number | undefined {
  for (const cell of solution) {
    if (shots < 1) return undefined;
    const outcome = cascade(board, cell, rules);
    board = outcome.board;
    shots = shotsAfter(rules, shots, outcome.bursts);
  }
  return shots;
}
