import { type Hint, hintFor } from "./hint/hint.ts";
import { oddsOf } from "./odds/odds.ts";
import { unlessTangled } from "./odds/tangled.ts";
import type { VisibleBoard } from "./visible-board.ts";

export interface PositionAnalysis {
  readonly hint: Hint;
  /** Absent where the position is too tangled. */
  readonly odds?: (number | null)[];
}

/** A position that somebody wrote down, which unlike a played one may be impossible. */
export function analysePosition({ position, mines, flags }: VisibleBoard): PositionAnalysis | "impossible" {
  try {
    return { odds: unlessTangled(() => oddsOf(position, mines)), hint: hintFor(position, mines, flags) };
  } catch (error) {
    if (error instanceof Error && error.message.startsWith("No layout fits")) return "impossible";
    throw error;
  }
}
