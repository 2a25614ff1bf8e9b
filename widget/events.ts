import type { GameTypes, Rules } from "../core/game.ts";
import { cellAt } from "../core/grid.ts";
import { resultOf } from "../core/result-of.ts";
import { systemTime } from "../platform/time.ts";
import type { Stop } from "../state/environment.ts";
import type { Session } from "../state/session.ts";
import type { DropsweeperEventMap, MoveDetail } from "./types.ts";

/** The page hears of a move once the move is over, so a listener may do anything to the element. */
export function fire<Type extends keyof DropsweeperEventMap>(
  element: Element,
  type: Type,
  detail: DropsweeperEventMap[Type]["detail"],
): void {
  queueMicrotask(() =>
    element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
  );
}

export function fireMoves(element: Element, rules: Rules<GameTypes>, session: Session<GameTypes>): Stop {
  return session.turn.subscribe((turn) => {
    const record = session.record.peek();
    if (!turn || !record) return;
    const game = record.game as MoveDetail["game"];
    const { width, height } = record.setup;
    const { status, clicks } = turn.after;
    const { kind, cell } = turn.move;
    if (turn.before.status === "ready" && status !== "ready") {
      fire(element, "dropsweeper-start", { game, width, height });
    }
    fire(element, "dropsweeper-move", { game, kind, cell: cellAt(record.setup, cell), status } as MoveDetail);
    if (status !== "won" && status !== "lost") return;
    const ended = { slot: session.slot, record, state: turn.after, outcome: status };
    const { assisted, timeMs, level, score } = resultOf(rules, {
      ...ended,
      timeMs: session.clock.read(),
      today: systemTime.today(),
    });
    fire(element, "dropsweeper-end", {
      game,
      won: status === "won",
      assisted,
      timeMs,
      clicks,
      ...(level && { level, score }),
    });
  });
}
