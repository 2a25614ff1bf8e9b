import { type Day, weekdayOf } from "../../core/day.ts";
import type { Statistics } from "../../core/progress/statistics.ts";

/** For each day with a win: 1, and one more for each daily done on time. A late one colours the day of its win. */
export function heatOf({ played, dailies }: Pick<Statistics, "played" | "dailies">): Map<Day, number> {
  const onTime = (day: Day): number =>
    Object.values(dailies).filter((results) => results.get(day)?.late === false).length;
  return new Map(played.map((day) => [day, 1 + onTime(day)]));
}

/** The days of a page of whole weeks, from its Monday. Page 0 ends today, and higher pages are earlier. */
export function daysOfPage(today: Day, weeks: number, page: number): Day[] {
  const first = today - weekdayOf(today) + 7 - 7 * weeks * (page + 1);
  return Array.from({ length: 7 * weeks }, (_, place) => first + place).filter((day) => day <= today);
}

/** A player this new sees only their own weeks, where a year would be nearly empty. */
const NEW_FOR_WEEKS = 16;

/** The Mondays from a new player's first week to this one, or undefined once they are no longer new. */
export function firstWeeks(firstDay: Day, today: Day): Day[] | undefined {
  const first = Math.min(firstDay - weekdayOf(firstDay), today - weekdayOf(today));
  const weeks = Math.floor((today - first) / 7) + 1;
  return weeks > NEW_FOR_WEEKS ? undefined : Array.from({ length: weeks }, (_, week) => first + 7 * week);
}
