import type { ComponentChildren, VNode } from "preact";
import { bestTimeName } from "../../core/mines/basics.ts";
import { isOpen } from "../../core/mines/game.ts";
import { metricsOf } from "../../core/mines/metrics.ts";
import { resultModeOf } from "../../core/slot.ts";
import { gameText } from "../../locales/game.ts";
import { endingText } from "../../locales/mines/ending.ts";
import type { MinesController } from "../../state/mines/controller.ts";
import { useServices, useText } from "../context.ts";
import "../game/ending.css";
import { inSeconds } from "./scoring.ts";

interface EndingProps {
  controller: MinesController;
  /** Why the game was lost, once that is known. */
  cause?: string;
  after: ComponentChildren;
  onAgain(): void;
}

/** The result of a finished game, under its board. */
export function Ending({ controller, cause, after, onAgain }: EndingProps): VNode | null {
  const text = useText(endingText);
  const common = useText(gameText);
  const { profile } = useServices();
  const game = controller.state.value;
  const record = controller.record.value;
  if (!game || !record) return null;
  const isWon = game.status === "won";
  const ms = controller.clock.read();
  const { bbbv } = metricsOf(game.layout);
  const solved = metricsOf(game.layout, (cell) => isOpen(game.faces[cell])).bbbv;
  const { assists } = record;
  const hasMoreBoards = controller.isBlank;
  const mode = resultModeOf(controller.slot);
  const best = profile.best?.(bestTimeName(mode, record.setup.deal));
  const winStreak = profile.winStreak?.(mode) ?? 0;
  const isBest = best === ms && assists.length === 0;
  const standing = [
    assists.length > 0 && (`${assists}` === "flag-count" ? text.assistedByFlags : text.assisted),
    assists.length === 0 && best !== undefined && !isBest && text.bestIs(inSeconds(best)),
    winStreak > 1 && text.winStreak(winStreak),
  ].filter(Boolean);
  const figures = [
    [text.time, text.seconds(inSeconds(ms))],
    [text.bbbv, solved === bbbv ? bbbv : `${solved}/${bbbv}`],
    [text.rate, ms > 0 ? ((solved * 1000) / ms).toFixed(2) : "–"],
    [text.clicks, game.clicks],
    [text.efficiency, `${Math.round((100 * solved) / game.clicks)}%`],
  ];
  return (
    <div class={isWon ? "ending" : "ending brief"}>
      <p class={`verdict ${game.status}`}>
        <strong>{isWon ? (isBest ? text.best : text.won) : text.lost}</strong>{" "}
        {isWon ? <small>{standing.join(" · ")}</small> : cause}
      </p>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt title={name === text.bbbv ? text.bbbvMeaning : undefined}>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="actions">
        <button type="button" class="primary" onClick={onAgain}>
          {hasMoreBoards ? common.playAgain : text.retry}
        </button>
        {!isWon && (
          <button type="button" onClick={controller.undo}>
            {text.undo}
          </button>
        )}
        {!isWon && hasMoreBoards && (
          <button type="button" onClick={controller.retry}>
            {text.retry}
          </button>
        )}
        {after}
      </div>
    </div>
  );
}
