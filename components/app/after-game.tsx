import type { VNode } from "preact";
import type { GameTypes } from "../../core/game.ts";
import type { Session } from "../../state/session.ts";
import { lazy } from "../lazy.tsx";
import { ReviewButton } from "../replay/button.tsx";
import { ShareButton } from "../share/button.tsx";
import { Verdict } from "../share/challenge.tsx";

export interface AfterProps {
  readonly session: Pick<Session<GameTypes>, "slot" | "record" | "state" | "clock">;
}

const AfterDaily = lazy(() => import("../daily/after-daily.tsx").then((module) => module.AfterDaily));
const Daily = ({ session }: AfterProps): VNode | null =>
  session.slot.includes("/daily/") ? <AfterDaily session={session} /> : null;

/** What the app offers for any finished game. Each part is nothing where it does not apply. */
export function AfterGame({ session }: AfterProps): VNode {
  return (
    <>
      <Verdict session={session} />
      <Daily session={session} />
      <span class="tools">
        <ReviewButton session={session} />
        <ShareButton session={session} />
      </span>
    </>
  );
}
