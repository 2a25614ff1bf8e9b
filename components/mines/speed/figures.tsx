import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { isTimedWin } from "../../../core/earlier-wins.ts";
import { bestTimeName } from "../../../core/mines/basics.ts";
import { NO_FLAGS } from "../../../core/mines/board.ts";
import { AVERAGES, averageOf, figuresOf } from "../../../core/mines/figures.ts";
import type { MinesState } from "../../../core/mines/game.ts";
import type { MinesSetup } from "../../../core/mines/setup.ts";
import type { GameRecord } from "../../../core/record.ts";
import { figuresText } from "../../../locales/mines/figures.ts";
import type { GameInHistory } from "../../../state/history.ts";
import { useServices, useText } from "../../context.ts";
import { inSeconds } from "../scoring.ts";
import "./figures.css";

interface FiguresProps {
  readonly record: GameRecord<MinesSetup>;
  /** Where the record's moves lead. */
  readonly game: MinesState;
  readonly timeMs: number;
  /** For the averages, once the history has been read. */
  readonly past?: GameInHistory;
}

type FigureName = keyof typeof figuresText.en.figures;

/** A speed player's figures. Each shows its meaning while it is pointed at, focused or tapped. */
export function SpeedFigures({ record, game, timeMs, past }: FiguresProps): VNode {
  const text = useText(figuresText);
  const { profile } = useServices();
  const id = useId();
  const figures = useMemo(() => figuresOf(record, game, timeMs), [record, game, timeMs]);
  const { bbbv, solved, efficiency, projectedMs } = figures;
  // A win after an undone loss is in the history too, and moves no average.
  const counted = past && isTimedWin(past.game.result) ? past : undefined;
  const result = counted?.game.result;
  const isBest = result && profile.best?.(bestTimeName(result.mode, result.deal, NO_FLAGS)) === result.timeMs;
  const values: Partial<Record<FigureName, string | number>> = {
    ...(game.status === "won" &&
      !game.hasFlagged && { noFlags: isBest ? text.noFlagsBest : text.noFlagsMark }),
    time: inSeconds(timeMs),
    projected: projectedMs && (projectedMs / 1000).toFixed(2),
    bbbv: solved === bbbv ? bbbv : `${solved}/${bbbv}`,
    rate: figures.rate?.toFixed(2),
    efficiency: efficiency === undefined ? undefined : `${Math.round(100 * efficiency)}%`,
    clicks: `${figures.left}+${figures.right}+${figures.chords}`,
    zini: figures.zini,
    rqp: figures.rqp?.toFixed(2),
    stnb: figures.stnb?.toFixed(1),
    openings: figures.openings,
    islands: figures.islands,
  };
  for (const count of AVERAGES) {
    const ms = averageOf(counted?.winTimes ?? [], count);
    if (ms !== undefined) values[`average${count}`] = (ms / 1000).toFixed(2);
  }
  const shown = Object.entries(values).filter(([, value]) => value !== undefined) as [FigureName, string][];
  return (
    <ul class="speed-figures" aria-label={text.label}>
      {shown.map(([name, value]) => (
        <li key={name} data-figure={name}>
          {/* Safari gives a tapped button no focus by itself. */}
          <button type="button" aria-describedby={id + name} onClick={(event) => event.currentTarget.focus()}>
            <small>{text.figures[name][0]}</small> <b>{value}</b>
          </button>
          <span role="tooltip" id={id + name}>
            {text.figures[name][1]}
          </span>
        </li>
      ))}
    </ul>
  );
}
