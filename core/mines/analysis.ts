import { type Cell, cellAt } from "../grid.ts";
import { parseRows } from "../rows.ts";
import { POSITION_ROWS } from "./board.ts";
import { bestGuess } from "./guess/guess.ts";
import { oddsOf } from "./odds/odds.ts";

/**
 * Each cell's exact chance of being a mine, in reading order; null where it is open.
 * Throws if no layout fits, or if the position is too tangled to count (the error's name is "TangledError").
 */
export function probabilities(position: readonly string[], mineCount: number): (number | null)[] {
  return oddsOf(parseRows(position, POSITION_ROWS), mineCount);
}

/**
 * A cell that is certainly safe if there is one, else the guess with the best chance of winning the game.
 * Throws if no layout fits, if only mines are left, or if the position is too tangled and shows no safe cell.
 */
export function bestMove(position: readonly string[], mineCount: number): Cell {
  const board = parseRows(position, POSITION_ROWS);
  return cellAt(board, bestGuess(board, mineCount).cell);
}
