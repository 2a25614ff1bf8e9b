import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { gamesWithDaily } from "../../core/games.ts";
import { dailyText } from "../../locales/daily.ts";
import { useApp, useServices, useText } from "../context.ts";
import { type SessionProps, useGames, useGameTitles } from "../game/views.ts";
import "./result.css";
import { resultLines } from "./result-lines.ts";

const FEEDBACK_MS = 2500;

function CopyResult({ session }: SessionProps): VNode {
  const { language, time } = useServices();
  const { profile, dialog } = useApp();
  const text = useText(dailyText);
  const game = useGames()[session.slot.game];
  const isCopied = useSignal(false);
  const showsCopied = isCopied.value;

  useEffect(() => {
    if (!showsCopied) return;
    return time.after(FEEDBACK_MS, () => {
      isCopied.value = false;
    });
  }, [showsCopied, isCopied, time]);

  async function copy(): Promise<void> {
    const record = session.record.peek();
    if (!record) return;
    const streak = profile.settings.peek().hideStreak ? 0 : profile.streak.peek();
    const lines = resultLines(game, language.peek(), record, session.clock.read(), streak);
    try {
      await navigator.clipboard.writeText(lines);
      isCopied.value = true;
    } catch {
      dialog.value = { name: "daily:result", text: lines };
    }
  }

  return (
    <>
      <button type="button" class="copy-result" onClick={copy}>
        <span aria-hidden={showsCopied}>{text.copy}</span>
        <span aria-hidden={!showsCopied}>{text.copied}</span>
      </button>
      <span class="unseen" aria-live="polite">
        {showsCopied && text.copied}
      </span>
    </>
  );
}

/** Leads to a puzzle of today's that is still to do: this game's first, then the other's. */
function NextDaily({ session }: SessionProps): VNode | null {
  const { profile, go, todaysDaily } = useApp();
  const text = useText(dailyText);
  const titles = useGameTitles();
  const here = session.slot.game;
  const others = gamesWithDaily().filter((game) => game !== here);
  const isTodays = session.record.value?.setup.daily === profile.today.value;
  const next = (isTodays ? others : [here, ...others]).find((game) => !profile.isDailyDone(game));
  if (!next) return null;
  return (
    <button type="button" title={titles[next]} onClick={() => go(todaysDaily(next))}>
      {next === here ? text.todays : text.next}
      <span class="dot" />
    </button>
  );
}

export function AfterDaily({ session }: SessionProps): VNode | null {
  if (session.state.value?.status !== "won") return null;
  return (
    <>
      <CopyResult session={session} />
      <NextDaily session={session} />
    </>
  );
}
