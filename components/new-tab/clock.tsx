import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApp, useServices } from "../context.ts";

const MINUTE = 60_000;

/** The time and the date. It ticks once a minute, and only while the page is visible. */
export function Clock(): VNode {
  const { time, visible, language } = useServices();
  const { profile } = useApp();
  const now = useSignal(time.now());
  const isVisible = visible.value;

  useEffect(() => {
    if (!isVisible) return;
    let cancel: () => void;
    const tick = (): void => {
      now.value = time.now();
      profile.refresh();
      cancel = time.after(MINUTE - (now.peek() % MINUTE), tick);
    };
    tick();
    return () => cancel();
  }, [isVisible, now, time, profile]);

  const locale = navigator.language.startsWith(language.value) ? navigator.language : language.value;
  const parts = new Intl.DateTimeFormat(locale, { timeStyle: "short" }).formatToParts(now.value);
  const date = new Intl.DateTimeFormat(locale, { weekday: "long", month: "long", day: "numeric" });
  return (
    <div class="clock">
      <time>
        {parts.map(({ type, value }) =>
          type === "dayPeriod" ? <small key={type}>{value}</small> : value.trim(),
        )}
      </time>
      <p>{date.format(now.value)}</p>
    </div>
  );
}
