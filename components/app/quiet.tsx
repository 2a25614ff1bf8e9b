import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { appText } from "../../locales/app.ts";
import { quietText } from "../../locales/quiet.ts";
import { useApp, useServices, useText } from "../context.ts";
import { Icon, IconButton, PLAY_ICON } from "../icon.tsx";
import "./quiet.css";
import { Streak } from "./totals.tsx";

const SUN_ICON =
  "M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm0-13v2m0 14v2M3 12h2m14 0h2M5.6 5.6 7 7m10 10 1.4 1.4m0-12.8L17 7M7 17l-1.4 1.4";
const MINUTE = 60_000;

/** A new tab that shows the time, the streak and a Play button, and no game. */
export function Quiet({ onPlay }: { onPlay(): void }): VNode {
  const { time, visible, language } = useServices();
  const app = useApp();
  const { play } = useText(appText);
  const text = useText(quietText);
  const now = useSignal(time.now());
  const isVisible = visible.value;

  useEffect(() => {
    if (!isVisible) return;
    let cancel: () => void;
    const tick = (): void => {
      now.value = time.now();
      app.profile.refresh();
      cancel = time.after(MINUTE - (now.peek() % MINUTE), tick);
    };
    tick();
    return () => cancel();
  }, [isVisible, now, time, app]);

  const locale = navigator.language.startsWith(language.value) ? navigator.language : language.value;
  const format = (options: Intl.DateTimeFormatOptions): string =>
    new Intl.DateTimeFormat(locale, options).format(now.value);
  return (
    <>
      <header class="quiet-header">
        <IconButton d={SUN_ICON} label={text.showGames} onClick={() => app.setQuiet(false)} />
      </header>
      <main class="quiet">
        <h1>{format({ timeStyle: "short" })}</h1>
        <p>{format({ weekday: "long", month: "long", day: "numeric" })}</p>
        <div class="actions">
          <Streak />
          <button type="button" onClick={onPlay}>
            <Icon d={PLAY_ICON} />
            {play}
          </button>
        </div>
      </main>
    </>
  );
}
