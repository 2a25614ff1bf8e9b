import type { VNode } from "preact";
import { sharedBoardOf } from "../../core/share/code.ts";
import { shareText } from "../../locales/share.ts";
import { useApp, useText } from "../context.ts";
import type { SessionProps } from "../game/views.ts";
import { IconButton, SHARE_ICON } from "../icon.tsx";

export function ShareButton({ session }: SessionProps): VNode {
  const { dialog } = useApp();
  const share = (): void => {
    const record = session.record.peek();
    dialog.value = { name: "share", board: record && sharedBoardOf(record, session.clock.read()) };
  };
  const text = useText(shareText);
  return <IconButton d={SHARE_ICON} label={text.title} word={text.word} onClick={share} />;
}
