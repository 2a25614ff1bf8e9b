import { type Day, weekdayOf } from "./day.ts";

/** 2026-01-01. Players have posted these numbers, so it never changes. */
const FIRST_NUMBERED: Day = 20454;

/** Every game's daily of a day has the same number. Those before the first have none. */
export const dailyNumber = (day: Day): number | undefined =>
  day < FIRST_NUMBERED ? undefined : day - FIRST_NUMBERED + 1;

/** From 0, the easiest, to 3. Dailies get harder from Monday to Sunday. */
export const dailyDifficulty = (day: Day): number => weekdayOf(day) >> 1;
