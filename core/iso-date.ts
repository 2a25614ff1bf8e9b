// Days written as YYYY-MM-DD.

import { DAY_MS, type Day } from "./day.ts";

export const formatDay = (day: Day): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** Undefined for what is no calendar date. */
export function dayIn(date: string): Day | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_MS : Number.NaN;
  // Date.parse rolls the 30th of February over into March, so write it back to be sure.
  return Number.isNaN(day) || formatDay(day) !== date ? undefined : day;
}

export function parseDay(date: string): Day {
  const day = dayIn(date);
  if (day === undefined) throw new Error(`The date "${date}" is not a calendar date written as YYYY-MM-DD.`);
  return day;
}
