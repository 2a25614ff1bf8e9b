import type { Day } from "../day.ts";
import type { GameResult } from "../result.ts";
import { isSetting, type SettingName, type Settings } from "../settings.ts";
import { isObject, isWhole } from "../shape.ts";
import { type Bests, isPresetGame, isWin, joinBests, type WinStreaks } from "./bests.ts";
import { effectOf, type NewFacts } from "./effect.ts";
import type { DayRange } from "./streak.ts";

export const SUMMARY = "summary";
export const OUTBOX = "outbox:";
export const NOTICE = "notice";

/** Something that a page did, waiting to be applied into progress. With no optional part, it only tells the time. */
export interface OutboxEntry {
  readonly v: 1;
  readonly at: number;
  readonly today: Day;
  /** Minutes ahead of UTC. */
  readonly zone: number;
  readonly result?: GameResult;
  /** The result's board, and whether it was marked as seen before. */
  readonly setup?: unknown;
  readonly isSeen?: boolean;
  readonly facts?: NewFacts;
  readonly settings?: Partial<Settings>;
}

/** What the first paint needs of progress. Years of play do not make it larger. */
export interface Summary extends DayRange {
  readonly v: 1;
  readonly settings: Partial<Settings>;
  readonly wins: number;
  readonly bests: Bests;
  readonly winStreaks: WinStreaks;
  /** The dailies done from `from` on, as "<game>/<day>". */
  readonly dailies: readonly string[];
  /** The slots for which another device has an unfinished game. */
  readonly offers: readonly string[];
  /** Games under way here that have been counted already, on another device. */
  readonly ended?: readonly string[];
  /** The keys of the latest outbox entries that these figures include. */
  readonly folded: readonly string[];
  readonly zone?: number;
  /** When a reset from elsewhere arrived that the player has not answered yet. */
  readonly resetAt?: number;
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

export const isEntry = (value: unknown): value is OutboxEntry =>
  isObject(value) && value.v === 1 && isWhole(value.at);

/** Leaves out what this version has no such setting or choice for. */
export const knownSettings = (settings: object): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => isSetting(name as SettingName, value)),
  );

const withNewFacts = (summary: Summary, { days, bests = {} }: NewFacts = {}): Summary => ({
  ...summary,
  bests: joinBests(summary.bests, bests),
  played: summary.played.concat(days?.played ?? []),
});

/** The summary as it will be once the entry is applied, so far as a summary can tell. */
export function withPendingEntry(summary: Summary, key: string, entry: OutboxEntry): Summary {
  if (summary.folded.includes(key)) return summary;
  const { result, settings, facts } = entry;
  const next = {
    ...withNewFacts(summary, facts),
    folded: [...summary.folded, key],
    settings: { ...summary.settings, ...settings },
  };
  if (!result || summary.ended?.includes(result.id)) return next;
  const { always, once } = effectOf(result, summary.winStreaks);
  const day = always.days[`daily/${result.game}/done`];
  const daily = day === undefined ? [] : [`${result.game}/${day}`];
  // Only local progress knows whether a board that can return was won before. Such a win shows a moment later.
  const isDealt = isPresetGame(result) || !!result.level;
  const isNew =
    !entry.isSeen && (once ? isDealt : result.daily?.late === false && !summary.dailies.includes(daily[0]));
  return {
    ...withNewFacts(next, { days: always.days, bests: once?.bests }),
    wins: summary.wins + Number(isWin(result) && isNew),
    winStreaks: once?.winStreaks ?? summary.winStreaks,
    dailies: summary.dailies.concat(daily),
  };
}
