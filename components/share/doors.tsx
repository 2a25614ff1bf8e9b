import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Kit } from "../../core/game.ts";
import type { Session } from "../../state/session.ts";
import { wasSeen } from "../../state/share.ts";
import { useShell } from "../app/context.ts";
import { useHost } from "../context.ts";
import { type ChallengeProps, Target } from "./challenge.tsx";

export interface SharedDoorsProps {
  readonly session: ChallengeProps["session"] & Pick<Session<Kit>, "assist">;
  /** What the Play door is called. */
  readonly play: string;
}

/** In place of a shared board's doors: the way back to one's own game, and the result to beat. */
export function SharedDoors({ session, play }: SharedDoorsProps): VNode {
  const shell = useShell();
  const { store } = useHost();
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
    <div class="doors">
      <button
        type="button"
        aria-current={false}
        onClick={() => shell.go(shell.playSlot(shell.visit.peek().slot.split("/")[0]))}
      >
        {play}
      </button>
      <Target session={session} isNamed />
    </div>
  );
}
