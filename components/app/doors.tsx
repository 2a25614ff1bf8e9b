import type { ComponentChildren, VNode } from "preact";
import { formatDay } from "../../core/day.ts";
import { appText } from "../../locales/app.ts";
import { useText } from "../context.ts";
import { Icon } from "../icon.tsx";
import { useShell } from "./context.ts";
import { gameAt } from "./games.ts";

const DOWN_ICON = "m7 10 5 5 5-5";
const DONE_ICON = "m6 12.5 4 4 8-9";

interface DoorsProps {
  slot: string;
  /** What the Play door is called, such as the preset behind it. */
  play: string;
  /** Doors of the game's own. */
  children?: ComponentChildren;
}

/** Play and Daily. A door leads to its game, and once there to its choices. */
export function Doors({ slot, play, children }: DoorsProps): VNode {
  const shell = useShell();
  const text = useText(appText);
  const { name } = gameAt(slot);
  const isPlaying = gameAt(slot).play.test(slot);
  const date = slot.startsWith(`${name}/daily/`) ? slot.slice(-10) : undefined;
  const isToday = date === formatDay(shell.profile.today.value);
  const isDone = shell.profile.isDailyDone(name);
  const open = (panel: string): void => {
    shell.panel.value = { name: panel, subject: name };
  };
  return (
    <div class="doors">
      <button
        type="button"
        aria-current={isPlaying}
        aria-haspopup={isPlaying ? "dialog" : undefined}
        onClick={() => (isPlaying ? open(`${name}-modes`) : shell.go(shell.playSlot(name)))}
      >
        {play}
        {isPlaying && <Icon d={DOWN_ICON} />}
      </button>
      <button type="button" aria-current={date !== undefined} onClick={() => shell.go(`${name}/daily`)}>
        {date && !isToday ? text.dailyOf(date.slice(5)) : text.daily}
        {!date && (isDone ? <Icon d={DONE_ICON} /> : <span class="dot" />)}
        <span class="unseen">{isDone ? text.dailyDone : text.dailyWaiting}</span>
      </button>
      {children}
    </div>
  );
}
