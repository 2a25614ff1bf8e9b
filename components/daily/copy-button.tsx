import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { DayResult } from "../../core/friends/result.ts";
import { dailyResultText } from "../../locales/daily-result.ts";
import { type DailyResults, senderOf } from "../../state/friends.ts";
import { useApp, useServices, useText } from "../context.ts";
import { useGames } from "../game/views.ts";
import { siteAddress } from "../site-address.ts";
import "./result.css";
import { resultLines } from "./result-lines.ts";

const FEEDBACK_MS = 2500;

interface CopyButtonProps {
  readonly label: string;
  readonly isPrimary?: boolean;
  write(): string;
}

/** Where the browser refuses the clipboard, it shows the text selected instead. */
export function CopyButton({ label, isPrimary, write }: CopyButtonProps): VNode {
  const { time } = useServices();
  const { dialog } = useApp();
  const { copied } = useText(dailyResultText);
  const isCopied = useSignal(false);
  const showsCopied = isCopied.value;

  useEffect(() => {
    if (!showsCopied) return;
    return time.after(FEEDBACK_MS, () => {
      isCopied.value = false;
    });
  }, [showsCopied, isCopied, time]);

  async function copy(): Promise<void> {
    const text = write();
    try {
      await navigator.clipboard.writeText(text);
      isCopied.value = true;
    } catch {
      dialog.value = { name: "daily:copy", title: label, text, back: dialog.peek() };
    }
  }

  return (
    <>
      <button type="button" class={isPrimary ? "copy-result primary" : "copy-result"} onClick={copy}>
        <span aria-hidden={showsCopied}>{label}</span>
        <span aria-hidden={!showsCopied}>{copied}</span>
      </button>
      <span class="unseen" aria-live="polite">
        {showsCopied && copied}
      </span>
    </>
  );
}

export function CopyResult({ result, known }: { result: DayResult; known: DailyResults }): VNode {
  const services = useServices();
  const { profile } = useApp();
  const game = useGames()[result.game];
  const write = (): string =>
    resultLines(
      game,
      services.language.peek(),
      { sender: senderOf(services, profile, known.friends), result },
      siteAddress(),
    );
  return <CopyButton label={useText(dailyResultText).copy} write={write} isPrimary />;
}
