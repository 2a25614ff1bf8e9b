import type { VNode } from "preact";
import { useApp } from "../context.ts";
import { Target } from "../game/challenge.tsx";
import { type ModeBarProps, useGames } from "../game/views.ts";

/** A shared board's mode bar: the way back to one's own game, and the result to beat. */
export function SharedBoardBar({ session, play }: ModeBarProps): VNode {
  const app = useApp();
  const { scoring } = useGames()[session.slot.game];
  return (
    <div class="mode-bar">
      <button type="button" aria-current={false} onClick={() => app.go(app.lastPlaySlot(session.slot.game))}>
        {play}
      </button>
      <Target session={session} scoring={scoring} isNamed />
    </div>
  );
}
