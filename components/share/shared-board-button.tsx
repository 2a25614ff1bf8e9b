import type { VNode } from "preact";
import type { Slot } from "../../core/slot.ts";
import { challengeText } from "../../locales/challenge.ts";
import { useApp, useText } from "../context.ts";

/** Leads back to a shared board that was left unfinished. */
export function SharedBoardButton({ slot }: { slot: Slot }): VNode {
  const { go } = useApp();
  const text = useText(challengeText);
  return (
    <button type="button" aria-current={false} title={text.backToShared} onClick={() => go(slot)}>
      {text.sharedBriefly}
    </button>
  );
}
