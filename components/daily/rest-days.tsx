import type { VNode } from "preact";
import { weekdayOf } from "../../core/day.ts";
import { isRestDay } from "../../core/progress/streak.ts";
import { isSetting } from "../../core/settings.ts";
import { dailyText } from "../../locales/daily.ts";
import { useApp, useText } from "../context.ts";
import { A_WEEK, useDayNames } from "./dates.ts";
import "./rest-days.css";

/** The row in Settings: a toggle to each weekday. */
export function RestDays(): VNode {
  const { profile } = useApp();
  const text = useText(dailyText);
  const name = useDayNames();
  const { restDays } = profile.settings.value;
  return (
    <fieldset class="rest-days" aria-describedby="rest-about">
      <legend>{text.restDays}</legend>
      <div class="segments">
        {A_WEEK.map((day) => {
          const toggled = restDays ^ (1 << weekdayOf(day));
          return (
            <label key={day}>
              <input
                type="checkbox"
                aria-label={name(day, "weekday")}
                checked={isRestDay(restDays, day)}
                disabled={!isSetting("restDays", toggled)}
                onChange={() => profile.set("restDays", toggled)}
              />
              {name(day, "shortWeekday")}
            </label>
          );
        })}
      </div>
      <p class="aside" id="rest-about">
        {text.restAbout}
      </p>
    </fieldset>
  );
}
