import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { wasSeen } from "../../state/share.ts";
import { useApp, useServices } from "../context.ts";
import { Target } from "../game/challenge.tsx";
import { type ModeBarProps, useGames } from "../game/views.ts";

/** A shared board's mode bar: the way back to one's own game, and the result to beat. */
export function SharedBoardBar({ session, play }: ModeBarProps): VNode {
  const app = useApp();
  const { store } = useServices();
  const { scoring } = useGames()[session.slot.game];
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
      <button type="button" aria-current={false} onClick={() => app.go(app.lastPlaySlot(session.slot.game))}>
        {play}
      </button>
      <Target session={session} scoring={scoring} isNamed />
    </div>
  );
}
