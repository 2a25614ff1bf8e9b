import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { dailyText } from "../../locales/daily.ts";
import { useApp } from "../context.ts";
import "../app/notice.css";
import { useText } from "../context.ts";
import "./new-day.css";

/** Offers the puzzle of a day that began while an earlier one was open. It takes no focus and moves nothing. */
export function NewDay({ game }: { game: string }): VNode | null {
  const { go } = useApp();
  const text = useText(dailyText);
  const isDeclined = useSignal(false);
  if (isDeclined.value) return null;
  return (
    <div class="toast new-day" role="alert">
      {text.newDay}
      <button type="button" class="primary" onClick={() => go(`${game}/daily`)}>
        {text.play}
      </button>
      <button
        type="button"
        onClick={() => {
          isDeclined.value = true;
        }}
      >
        {text.notNow}
      </button>
    </div>
  );
}
