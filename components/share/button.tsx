import type { VNode } from "preact";
import { offerOf } from "../../core/share/offer.ts";
import { shareText } from "../../locales/share.ts";
import { useApp, useText } from "../context.ts";
import { IconButton } from "../icon.tsx";
import type { ChallengeProps } from "./challenge.tsx";
import { SHARE_ICON } from "./icon.ts";
import type { ShareSubject } from "./receive.ts";

export function ShareButton({ session }: ChallengeProps): VNode {
  const { dialog } = useApp();
  const share = (): void => {
    const record = session.record.peek();
    const subject: ShareSubject = { offer: record && offerOf(record, session.clock.read()) };
    dialog.value = { name: "share", subject };
  };
  return <IconButton d={SHARE_ICON} label={useText(shareText).title} onClick={share} />;
}
