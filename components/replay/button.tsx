import type { VNode } from "preact";
import { isOver } from "../../core/game.ts";
import { replayText } from "../../locales/replay.ts";
import type { AfterProps } from "../app/after-game.tsx";
import { useShell } from "../app/context.ts";
import { useText } from "../context.ts";
import { IconButton } from "../icon.tsx";

const REVIEW_ICON = "M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7";

export function ReviewButton({ session }: AfterProps): VNode {
  const { panel } = useShell();
  function review(): void {
    // Never a game under way, whose review would be a hint that nothing records.
    const isFinished = isOver(session.state.peek()?.status ?? "ready");
    const record = isFinished ? session.record.peek() : session.cleared?.peek()?.record;
    if (record) panel.value = { name: "replay", subject: { record, mode: session.slot.split("/")[1] } };
  }
  return <IconButton d={REVIEW_ICON} label={useText(replayText).review} onClick={review} />;
}
