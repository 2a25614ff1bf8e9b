import type { Day } from "../day.ts";
import type { GameResult } from "../result.ts";
import { isSetting, type SettingName, type Settings } from "../settings.ts";
import { isObject, isWhole } from "../shape.ts";
import { type Bests, bestsOf, isSolved, joinBests, type WinStreaks, winStreaksAfter } from "./bests.ts";
import type { Stretch } from "./streak.ts";

export const SUMMARY = "summary";
export const OUTBOX = "outbox:";
export const NOTICE = "notice";

/** Something that a page did, waiting to be folded into progress. With neither part, it only tells the time. */
export interface Entry {
  readonly v: 1;
  readonly at: number;
  readonly today: Day;
  /** Minutes ahead of UTC. */
  readonly zone: number;
  readonly result?: GameResult;
  readonly settings?: Partial<Settings>;
}

/** What the first paint needs of progress. Years of play do not make it larger. */
export interface Summary extends Stretch {
  readonly v: 1;
  readonly settings: Partial<Settings>;
  readonly wins: number;
  readonly bests: Bests;
  readonly winStreaks: WinStreaks;
  /** The dailies done from `from` on, as "<game>/<day>". */
  readonly dailies: readonly string[];
  /** The slots for which another device offers a game. */
  readonly offers: readonly string[];
  /** Games under way here that have been counted already, on another device. */
  readonly ended?: readonly string[];
  /** The keys of the latest outbox entries that these figures include. */
  readonly folded: readonly string[];
  readonly zone?: number;
}

export const emptySummary = (today: Day): Summary => ({
  v: 1,
  settings: {},
  wins: 0,
  bests: {},
  winStreaks: {},
  dailies: [],
  offers: [],
  folded: [],
  from: today - 1,
  before: 0,
  played: [],
  skipped: [],
});

export const isSummary = (value: unknown): value is Summary =>
  isObject(value) &&
  value.v === 1 &&
  [value.wins, value.before].every((count) => isWhole(count)) &&
  isWhole(value.from, -9) &&
  [value.bests, value.winStreaks].every(
    (all) => isObject(all) && Object.values(all).every((n) => isWhole(n)),
  ) &&
  [value.dailies, value.offers, value.folded, value.played, value.skipped, value.ended ?? []].every(
    Array.isArray,
  ) &&
  isObject(value.settings);

export const isEntry = (value: unknown): value is Entry =>
  isObject(value) && value.v === 1 && isWhole(value.at);

/** Leaves out what this version has no such setting or choice for. */
export const knownSettings = (settings: object): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => isSetting(name as SettingName, value)),
  );

/** The summary as it will be once the entry is folded, so far as a summary can tell. */
export function foresee(summary: Summary, key: string, { result, settings }: Entry): Summary {
  if (summary.folded.includes(key)) return summary;
  const next = {
    ...summary,
    folded: [...summary.folded, key],
    settings: { ...summary.settings, ...settings },
  };
  if (!result || summary.ended?.includes(result.id)) return next;
  const daily = result.daily && `${result.game}/${result.daily.day}`;
  // Only the ledger knows whether a puzzle or an old daily was won before.
  const isFirst = !result.puzzle && !result.daily?.late && !(daily && summary.dailies.includes(daily));
  return {
    ...next,
    wins: summary.wins + Number(result.outcome === "won" && isFirst),
    bests: joinBests(summary.bests, bestsOf(result)),
    winStreaks: winStreaksAfter(summary.winStreaks, result),
    ...(isSolved(result) && {
      played: [...summary.played, result.day],
      dailies: summary.dailies.concat(daily ?? []),
    }),
  };
}
