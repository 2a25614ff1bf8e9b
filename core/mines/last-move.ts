import { neighbours } from "../grid.ts";
import { type GameRecord, movesOf, stateAfter } from "../record.ts";
import { canOpen, type MinesState, minesRules } from "./game.ts";
import type { MinesSetup } from "./setup.ts";

/** The game just before its last move, and the cells that the move set out to open. */
export function lastMoveOf({ setup, log }: GameRecord<MinesSetup>): { before: MinesState; opened: number[] } {
  const moves = movesOf(minesRules, log);
  const last = moves.pop();
  const before = stateAfter(minesRules, setup, moves);
  if (!last) return { before, opened: [] };
  const aimedAt = last.kind === "chord" ? neighbours(before, last.cell) : [last.cell];
  return { before, opened: aimedAt.filter((cell) => canOpen(before.faces[cell])) };
}
