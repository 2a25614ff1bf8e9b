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
