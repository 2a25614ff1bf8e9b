/** A date on the player's own calendar, as days since 1970-01-01. It has no time zone and no length. */
export type Day = number;

export const DAY_MS = 86_400_000;

export const formatDay = (day: Day): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export function parseDay(date: string): Day {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_MS : Number.NaN;
  // Date.parse rolls the 30th of February over into March, so write it back to be sure.
  if (Number.isNaN(day) || formatDay(day) !== date) {
    throw new Error(`The date "${date}" is not a calendar date written as YYYY-MM-DD.`);
  }
  return day;
}

/** 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day: Day): number => (((day + 3) % 7) + 7) % 7;
