import type { ComponentChildren, VNode } from "preact";
import { isOpen } from "../../core/mines/game.ts";
import { metricsOf } from "../../core/mines/metrics.ts";
import { gameText } from "../../locales/game.ts";
import { endingText } from "../../locales/mines-ending.ts";
import type { MinesTable } from "../../state/mines/table.ts";
import { useText } from "../context.ts";
import "../game/ending.css";
import { inSeconds } from "./report.ts";

interface EndingProps {
  table: MinesTable;
  after: ComponentChildren;
  onAgain(): void;
}

/** The result of a finished game, under its board. */
export function Ending({ table, after, onAgain }: EndingProps): VNode | null {
  const text = useText(endingText);
  const common = useText(gameText);
  const game = table.state.value;
  const record = table.record.value;
  if (!game || !record) return null;
  const isWon = game.status === "won";
  const ms = table.clock.read();
  const { bbbv } = metricsOf(game.layout);
  const solved = metricsOf(game.layout, (cell) => isOpen(game.faces[cell])).bbbv;
  const { assists } = record;
  const figures = [
    [text.time, text.seconds(inSeconds(ms))],
    [text.bbbv, solved === bbbv ? bbbv : `${solved}/${bbbv}`],
    [text.rate, ms > 0 ? ((solved * 1000) / ms).toFixed(2) : "–"],
    [text.clicks, game.clicks],
    [text.efficiency, `${Math.round((100 * solved) / game.clicks)}%`],
  ];
  return (
    <div class="ending">
      <p class={`verdict ${game.status}`}>
        <strong>{isWon ? text.won : text.lost}</strong>
        {isWon && assists.length > 0 && (
          <small>{`${assists}` === "flag-count" ? text.assistedByFlags : text.assisted}</small>
        )}
      </p>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="actions">
        <button type="button" class="primary" onClick={onAgain}>
          {common.playAgain}
        </button>
        {after}
      </div>
    </div>
  );
}
