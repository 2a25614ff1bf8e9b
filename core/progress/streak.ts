import { type Day, weekdayOf } from "../day.ts";

/** A range of the calendar, and the streak with which the player entered it. */
export interface DayRange {
  readonly from: Day;
  readonly before: number;
  readonly played: readonly Day[];
  /** Dates that a change of time zone took away. */
  readonly skipped: readonly Day[];
}

export const isRestDay = (restDays: number, day: Day): boolean => ((restDays >> weekdayOf(day)) & 1) === 1;

/** The day streak as it stands on `today`, which may still be played, and the longest on the way there. */
export function streakOn(range: DayRange, restDays: number, today: Day): { current: number; best: number } {
  const played = new Set(range.played);
  let current = range.before;
  let best = current;
  for (let day = range.from; day <= today; day++) {
    if (played.has(day)) best = Math.max(best, ++current);
    else if (day < today && !isRestDay(restDays, day) && !range.skipped.includes(day)) current = 0;
  }
  return { current, best };
}
