import type { Day } from "./day.ts";

/** How a game ended, as progress counts it. */
export interface GameResult {
  /** The record's id. The same id and outcome may be reported twice, and counts once. */
  readonly id: string;
  readonly game: string;
  /** "rescued" is a win after the game was counted as lost: it keeps the day streak, and earns stars. */
  readonly outcome: "won" | "lost" | "abandoned" | "rescued";
  /** From `resultModeOf`: the first word of a play mode, or a kind of slot such as "daily". */
  readonly mode: string;
  /** How the board was dealt, in the game's own words. It may be empty. */
  readonly deal: string;
  /** A way of playing that keeps records of its own, in the game's own words. */
  readonly style?: string;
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
  /** The most that one move of the run has set off. */
  readonly chain?: number;
}
