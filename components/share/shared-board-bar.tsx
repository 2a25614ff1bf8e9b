import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GameTypes } from "../../core/game.ts";
import type { Session } from "../../state/session.ts";
import { wasSeen } from "../../state/share.ts";
import { useApp, useServices } from "../context.ts";
import { type ChallengeProps, Target } from "./challenge.tsx";

export interface SharedBoardBarProps {
  readonly session: ChallengeProps["session"] & Pick<Session<GameTypes>, "assist">;
  /** What the Play door is called. */
  readonly play: string;
}

/** In place of a shared board's doors: the way back to one's own game, and the result to beat. */
export function SharedBoardBar({ session, play }: SharedBoardBarProps): VNode {
  const app = useApp();
  const { store } = useServices();
  const record = session.record.value;

  // A player may open their own link, or two links to one board.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each game is looked up once
  useEffect(() => {
    if (!record || record.log) return;
    wasSeen(store, record).then(
      (isSeen) => isSeen && session.assist("seen"),
      () => {},
    );
  }, [record?.id]);

  return (
    <div class="mode-bar">
      <button
        type="button"
        aria-current={false}
        onClick={() => app.go(app.playSlot(app.visit.peek().slot.split("/")[0]))}
      >
        {play}
      </button>
      <Target session={session} isNamed />
    </div>
  );
}
