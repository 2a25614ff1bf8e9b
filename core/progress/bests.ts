import { PRESETS } from "../mines/board.ts";
import type { GameResult } from "../result.ts";

/**
 * Records by name: "mines/expert/no-guess/time", "mines/expert/streak", "drops/instant/hard/score",
 * "drops/instant/hard/level", "puzzle/<id>" (its stars). A time is better low, all else high.
 */
export type Bests = Readonly<Record<string, number>>;

export const PUZZLE = "puzzle/";

export function joinBests(one: Bests, other: Bests): Bests {
  const joined = { ...one };
  for (const [name, value] of Object.entries(other)) {
    joined[name] = (name.endsWith("/time") ? Math.min : Math.max)(joined[name] ?? value, value);
  }
  return joined;
}

/** Only presets have best times and win streaks: other boards are not alike enough to compare. */
export const isPresetGame = ({ game, mode }: GameResult): boolean => game === "mines" && mode in PRESETS;

export const isSolved = ({ outcome }: GameResult): boolean => outcome === "won" || outcome === "rescued";

/** The time, or the score and level, that a result puts up for a record. */
export function bestsOf(result: GameResult): Bests {
  const { game, mode, deal, outcome, score, level } = result;
  const name = `${game}/${mode}/${deal}/`;
  if (result.assisted || outcome === "rescued") return {};
  if (level) return { [`${name}score`]: score ?? 0, [`${name}level`]: level };
  return outcome === "won" && isPresetGame(result) ? { [`${name}time`]: Math.round(result.timeMs) } : {};
}

export type WinStreaks = Readonly<Record<string, number>>;

export function winStreaksAfter(streaks: WinStreaks, result: GameResult): WinStreaks {
  if (!isPresetGame(result) || result.outcome === "rescued") return streaks;
  return { ...streaks, [result.mode]: result.outcome === "won" ? (streaks[result.mode] ?? 0) + 1 : 0 };
}
