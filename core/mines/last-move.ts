import { neighbours } from "../grid.ts";
import { type GameRecord, movesOf, stateAfter } from "../record.ts";
import { canOpen, FLAG, type MinesState, minesRules } from "./game.ts";
import type { MinesSetup } from "./setup.ts";

export interface LastMove {
  readonly before: MinesState;
  /** The cells that the move set out to open. */
  readonly opened: number[];
  /** For a chord, the flags that it trusted. */
  readonly trusted: number[];
}

export function lastMoveOf({ setup, log }: GameRecord<MinesSetup>): LastMove {
  const moves = movesOf(minesRules, log);
  const last = moves.pop();
  const before = stateAfter(minesRules, setup, moves);
  const aimedAt = !last ? [] : last.kind === "chord" ? neighbours(before, last.cell) : [last.cell];
  return {
    before,
    opened: aimedAt.filter((cell) => canOpen(before.faces[cell])),
    trusted: aimedAt.filter((cell) => before.faces[cell] === FLAG),
  };
}
