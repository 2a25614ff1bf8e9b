import type { VNode } from "preact";
import type { GameRecord } from "../../core/record.ts";
import { replayText } from "../../locales/replay.ts";
import type { AfterProps } from "../app/after-game.tsx";
import { useApp, useText } from "../context.ts";
import { IconButton } from "../icon.tsx";
import type { Replayed } from "./subject.ts";

const REVIEW_ICON = "M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7";

export function ReviewButton({ session }: AfterProps): VNode {
  const { dialog } = useApp();
  function review(): void {
    const subject: Replayed = {
      record: session.record.peek() as GameRecord,
      mode: session.slot.split("/")[1],
    };
    dialog.value = { name: "replay", subject };
  }
  return <IconButton d={REVIEW_ICON} label={useText(replayText).review} onClick={review} />;
}
