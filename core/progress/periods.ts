// A trend is a list of periods in order. A period is 1, 2, 4… weeks long and starts on a multiple of its length,
// so any two are apart or one holds the other, and lists of different detail can always be added up.

import type { Day } from "../day.ts";
import { isWhole } from "../shape.ts";

export interface Period {
  /** Its first week, from `weekOf`. */
  readonly week: number;
  readonly weeks: number;
  readonly games: number;
  readonly wins: number;
  /** How many games gave a score (a time, or a level), and the sum of those. */
  readonly scored: number;
  readonly total: number;
  /** Its best score if that was a best when played, and else 0. */
  readonly best: number;
}

/** The week from Monday to Sunday that holds a day, counted from 1970. */
export const weekOf = (day: Day): number => Math.floor((day + 3) / 7);
export const mondayOf = (week: number): Day => 7 * week - 3;

/** Picks the better of two scores. 0 is no score. */
export type Better = (one: number, other: number) => number;
export const lower: Better = (one, other) => (one && other ? Math.min(one, other) : one || other);

/** Adds up the periods that overlap. */
export function sumPeriods(periods: readonly Period[], better: Better): Period[] {
  const sums: Period[] = [];
  for (const period of periods.toSorted((one, other) => one.week - other.week || other.weeks - one.weeks)) {
    const last = sums.at(-1);
    if (!last || period.week >= last.week + last.weeks) sums.push(period);
    else {
      sums[sums.length - 1] = {
        ...last,
        games: last.games + period.games,
        wins: last.wins + period.wins,
        scored: last.scored + period.scored,
        total: last.total + period.total,
        best: better(last.best, period.best),
      };
    }
  }
  return sums;
}

/** Keeps a period's best only if it beat all before it. */
export function withRecordsOnly(periods: readonly Period[], better: Better): Period[] {
  let record = 0;
  return periods.map((period) => {
    const before = record;
    record = better(record, period.best);
    return record === before ? { ...period, best: 0 } : period;
  });
}

export const widened = (period: Period, weeks: number): Period =>
  weeks > period.weeks ? { ...period, week: period.week - (period.week % weeks), weeks } : period;

/** The latest weeks are never joined. */
export const SINGLE_WEEKS = 12;

/** Joins older periods, so that about `detail` of them are left to each doubling of age. */
export function coarsened(periods: readonly Period[], now: number, detail: number, better: Better): Period[] {
  const joined = periods.map((period) => {
    const isOldEnough = (weeks: number): boolean =>
      now - (period.week - (period.week % weeks) + weeks - 1) >= Math.max(SINGLE_WEEKS, detail * weeks);
    let { weeks } = period;
    while (isOldEnough(2 * weeks)) weeks *= 2;
    return widened(period, weeks);
  });
  return sumPeriods(joined, better);
}

const FIELDS = 7;
const MAX_WEEK = 2 ** 15;

/** Seven numbers to a period: the weeks since the one before, its length, games, losses, unscored games, total, best. */
export function writePeriods(periods: readonly Period[]): number[] {
  return periods.flatMap(({ week, weeks, games, wins, scored, total, best }, place) => {
    const before = periods[place - 1];
    const gap = before ? week - before.week - before.weeks : week;
    return [gap, weeks, games, games - wins, games - scored, total, best];
  });
}

/** What is damaged reads as no periods. */
export function readPeriods(stored: unknown): Period[] {
  if (!Array.isArray(stored) || stored.length % FIELDS > 0 || !stored.every((each) => isWhole(each)))
    return [];
  const periods: Period[] = [];
  let end = 0;
  for (let at = 0; at < stored.length; at += FIELDS) {
    const [gap, weeks, games, losses, unscored, total, best] = stored.slice(at, at + FIELDS);
    const week = end + gap;
    end = week + weeks;
    const isAligned = Number.isInteger(Math.log2(weeks)) && week % weeks === 0 && end <= MAX_WEEK;
    if (!isAligned || games < Math.max(1, losses, unscored)) return [];
    periods.push({ week, weeks, games, wins: games - losses, scored: games - unscored, total, best });
  }
  return periods;
}
