import type { Day } from "../day.ts";
import type { GameResult } from "../result.ts";
import { type Bests, bestsOf, isPresetGame, isSolved, PUZZLE, type WinStreaks } from "./bests.ts";

/** Days to add to tracks, by the track's name, and bests to improve. Adding them twice changes nothing. */
export interface NewFacts {
  readonly days?: Readonly<Record<string, Day>>;
  readonly bests?: Bests;
}

/** All that a result adds to progress. */
export interface Effect {
  /** What it adds however often it is reported, and on whichever device. */
  readonly always: Required<NewFacts>;
  /** What it adds the first time only, with one more game on a counter. Dailies and puzzles have no counter. */
  readonly once?: { readonly bests: Bests; readonly winStreaks: WinStreaks };
}

function daysOf({ game, outcome, day, daily, stars }: GameResult): Record<string, Day> {
  const days: Record<string, Day> = { played: day };
  if (!daily) return days;
  const tracks = {
    done: true,
    won: outcome === "won",
    "on-time": !daily.late,
    2: stars === 2,
    3: stars === 3,
  };
  for (const [track, isEarned] of Object.entries(tracks)) {
    if (isEarned) days[`daily/${game}/${track}`] = daily.day;
  }
  return days;
}

/** The one place where a result is counted: stored progress and a page's own totals both apply this. */
export function effectOf(result: GameResult, winStreaks: WinStreaks): Effect {
  const { game, mode, outcome, puzzle, stars = 1 } = result;
  const always = isSolved(result)
    ? { days: daysOf(result), bests: puzzle ? { [PUZZLE + puzzle]: stars } : {} }
    : { days: {}, bests: {} };
  if (result.daily || puzzle || outcome === "rescued") return { always };
  if (!isPresetGame(result)) return { always, once: { bests: bestsOf(result), winStreaks } };
  const streak = outcome === "won" ? (winStreaks[mode] ?? 0) + 1 : 0;
  const bests = { ...bestsOf(result), ...(streak > 0 && { [`${game}/${mode}/streak`]: streak }) };
  return { always, once: { bests, winStreaks: { ...winStreaks, [mode]: streak } } };
}
