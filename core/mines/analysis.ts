import { parseRows } from "../rows.ts";
import { POSITION_ROWS } from "./board.ts";
import { oddsOf } from "./odds/odds.ts";

/**
 * Each cell's exact chance of being a mine, in reading order; null where it is open.
 * Throws if no layout fits, or if the position is too tangled to count (the error's name is "TangledError").
 */
export function probabilities(position: readonly string[], mineCount: number): (number | null)[] {
  return oddsOf(parseRows(position, POSITION_ROWS), mineCount);
}
