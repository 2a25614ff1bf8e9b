import type { Day } from "./day.ts";

/** How a game ended, as progress counts it. */
export interface GameResult {
  /** The record's id. The same id and outcome may be reported twice, and counts once. */
  readonly id: string;
  readonly game: string;
  /** "rescued" is a win after the game was counted as lost: it keeps the day streak, and earns stars. */
  readonly outcome: "won" | "lost" | "abandoned" | "rescued";
  /** A Minesweeper preset or "custom"; a Ten Drops rule set; or "daily", "puzzle" or "shared". */
  readonly mode: string;
  /** Minesweeper's deal, or a Ten Drops run's; empty for a single Ten Drops board. */
  readonly deal: string;
  /** An assisted game counts as a win, and sets no best time, score or level. */
  readonly assisted: boolean;
  readonly timeMs: number;
  /** The day that a win credits. */
  readonly day: Day;
  readonly daily?: { readonly day: Day; readonly late: boolean };
  readonly puzzle?: string;
  readonly stars?: number;
  /** A run's score so far, and the level that ended. */
  readonly score?: number;
  readonly level?: number;
}
