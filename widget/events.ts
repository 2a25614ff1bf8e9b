import type { DropsSetup, DropsState } from "../core/drops/game.ts";
import { type GameTypes, isOver } from "../core/game.ts";
import { cellAt } from "../core/grid.ts";
import type { Stop } from "../state/environment.ts";
import type { Session } from "../state/session.ts";
import type { DropsweeperEventMap, MoveDetail } from "./types.ts";

/** The host hears of a move once the move is over, so a listener may do anything to the element. */
export function fire<Type extends keyof DropsweeperEventMap>(
  element: Element,
  type: Type,
  detail: DropsweeperEventMap[Type]["detail"],
): void {
  queueMicrotask(() =>
    element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
  );
}

export function fireMoves(element: Element, session: Session<GameTypes>): Stop {
  return session.turn.subscribe((turn) => {
    const record = session.record.peek();
    if (!turn || !record) return;
    const game = record.game as MoveDetail["game"];
    const { width, height, run } = record.setup as DropsSetup;
    const { status, clicks, score } = turn.after as DropsState;
    const { kind, cell } = turn.move;
    if (turn.before.status === "ready" && status !== "ready") {
      fire(element, "dropsweeper-start", { game, width, height });
    }
    fire(element, "dropsweeper-move", { game, kind, cell: cellAt(record.setup, cell), status } as MoveDetail);
    if (!isOver(status)) return;
    fire(element, "dropsweeper-end", {
      game,
      won: status === "won",
      assisted: record.assists.length > 0,
      timeMs: session.clock.read(),
      clicks,
      ...(run && { level: run.level, score }),
    });
  });
}
