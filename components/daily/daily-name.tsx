import type { VNode } from "preact";
import { dailyDifficulty, dailyNumber } from "../../core/daily-number.ts";
import { DAY_MS, type Day } from "../../core/day.ts";
import { dailyNameText } from "../../locales/daily-name.ts";
import { useServices, useText } from "../context.ts";

/** What follows the word "Daily": its number, weekday and difficulty. Another day's than today's has its date. */
export function DailyName({ day, isToday, isLate }: { day: Day; isToday: boolean; isLate: boolean }): VNode {
  const text = useText(dailyNameText);
  const language = useServices().language.value;
  const date = (style: Intl.DateTimeFormatOptions): string =>
    new Date(day * DAY_MS).toLocaleDateString(language, { ...style, timeZone: "UTC" });
  const number = dailyNumber(day);
  return (
    <>
      {!isToday && date({ month: "short", day: "numeric" })} {number && `#${number}`}{" "}
      <small>
        {date({ weekday: "short" })} · {text.difficulties[dailyDifficulty(day)]}{" "}
        {isLate && <b>{text.late}</b>}
      </small>
    </>
  );
}
