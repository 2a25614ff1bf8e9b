import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { DAY_MS, type Day } from "../../core/day.ts";
import { appText } from "../../locales/app.ts";
import { dailyDayOf } from "../../state/app.ts";
import { useApp, useServices, useText } from "../context.ts";
import { Icon, TICK_ICON } from "../icon.tsx";
import { lazy } from "../lazy.tsx";
import { gameAt } from "./games.ts";

const DOWN_ICON = "m7 10 5 5 5-5";

const NewDay = lazy(() => import("../daily/new-day.tsx").then((module) => module.NewDay));

function OtherDay({ day, isLate }: { day: Day; isLate: boolean }): VNode {
  const text = useText(appText);
  const style = { month: "short", day: "numeric", timeZone: "UTC" } as const;
  return (
    <span class="other-day">
      {new Date(day * DAY_MS).toLocaleDateString(useServices().language.value, style)}{" "}
      <small>
        <span class={isLate ? "unseen" : undefined}>{text.daily}</span> {isLate && <b>{text.late}</b>}
      </small>
    </span>
  );
}

interface ModeBarProps {
  slot: string;
  /** The day on which the slot's game was begun. A daily begun on its own day is never late. */
  startedOn?: Day;
  /** What the Play door is called, such as the preset behind it. */
  play: string;
  /** ModeBar of the game's own. */
  children?: ComponentChildren;
}

/** Play and Daily. A door leads to its game, and once there to its choices. */
export function ModeBar({ slot, startedOn, play, children }: ModeBarProps): VNode {
  const app = useApp();
  const text = useText(appText);
  const { name } = gameAt(slot);
  const isPlaying = gameAt(slot).play.test(slot);
  const today = app.profile.today.value;
  const [openedOn] = useState(today);
  const isDaily = dailyDayOf(slot) !== undefined;
  const day = dailyDayOf(slot) ?? today;
  const isDone = app.profile.isDailyDone(name);
  const aside = text.asides[slot.split("/")[1]];
  const open = (dialog: string): void => {
    app.dialog.value = { name: dialog, subject: name };
  };
  return (
    <div class="mode-bar">
      <button
        type="button"
        aria-current={isPlaying}
        aria-haspopup={isPlaying ? "dialog" : undefined}
        onClick={() => (isPlaying ? open(`${name}-modes`) : app.go(app.playSlot(name)))}
      >
        {play}
        {isPlaying && <Icon d={DOWN_ICON} />}
      </button>
      <button
        type="button"
        aria-current={isDaily}
        aria-haspopup={isDaily ? "dialog" : undefined}
        onClick={() => (isDaily ? open("calendar") : app.go(`${name}/daily`))}
      >
        {day === today ? text.daily : <OtherDay day={day} isLate={day < today && day !== startedOn} />}
        {isDaily ? <Icon d={DOWN_ICON} /> : isDone ? <Icon d={TICK_ICON} /> : <span class="dot" />}
        <span class="unseen">{isDone ? text.dailyDone : text.dailyWaiting}</span>
      </button>
      {day < today && today > openedOn && !isDone && <NewDay key={today} game={name} />}
      {children}
      {aside && <span class="mode-label">{aside}</span>}
    </div>
  );
}
