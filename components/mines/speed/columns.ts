import type { CsvCell } from "../../../core/csv.ts";
import type { PastGame } from "../../../core/history.ts";
import { figuresOf } from "../../../core/mines/figures.ts";
import { minesRules } from "../../../core/mines/game.ts";
import { stateOf } from "../../../core/record.ts";
import { isRecord } from "../../../core/save.ts";
import type { Settings } from "../../../core/settings.ts";
import { historyText } from "../../../locales/history.ts";
import { figuresText } from "../../../locales/mines/figures.ts";
import type { Language } from "../../../state/services.ts";

const rounded = (value: number | undefined): number | undefined => value && Number(value.toFixed(3));

/** A game's board and, for a speed player, its figures, by the headings of the history's table. */
export function columnsOf(
  language: Language,
  { record, result }: PastGame,
  { speedPlayer }: Settings,
): Record<string, CsvCell> {
  if (!isRecord(minesRules, record)) return {};
  const { columns, figures: names } = figuresText[language];
  const { width, height, mines, layout } = record.setup;
  const board = { [columns.width]: width, [columns.height]: height, [columns.mines]: mines };
  if (!speedPlayer || !layout) return board;
  const game = stateOf(minesRules, record);
  const figures = figuresOf(record, game, result.timeMs);
  const { yes, no } = historyText[language].columns;
  return {
    ...board,
    [names.bbbv[0]]: figures.bbbv,
    [columns.solved]: figures.solved,
    [names.rate[0]]: rounded(figures.rate),
    [names.efficiency[0]]: rounded(figures.efficiency),
    [columns.left]: figures.left,
    [columns.right]: figures.right,
    [columns.chords]: figures.chords,
    [names.zini[0]]: figures.zini,
    [names.rqp[0]]: rounded(figures.rqp),
    [names.stnb[0]]: rounded(figures.stnb),
    [names.openings[0]]: figures.openings,
    [names.islands[0]]: figures.islands,
    [names.projected[0]]: rounded(figures.projectedMs && figures.projectedMs / 1000),
    [names.noFlags[0]]: game.hasFlagged ? no : yes,
  };
}
