import { parseDay } from "./date.ts";
import { BOARD_ROWS, type RuleSet } from "./drops/board.ts";
import { dailyDrops } from "./drops/daily.ts";
import { type Cell, cellAt } from "./grid.ts";
import { LAYOUT_ROWS } from "./mines/board.ts";
import { dailyMines } from "./mines/daily.ts";
import { formatRows } from "./rows.ts";

export interface MinesDaily {
  layout: string[];
  /** Logic alone clears the layout from this cell. */
  start: Cell;
}

export interface DropsDaily {
  board: string[];
  rules: RuleSet;
  /** Proven. */
  par: number;
}

/** The puzzle of a date written as YYYY-MM-DD: the same for everyone, in every release. */
export function daily(game: "mines", date: string): MinesDaily;
export function daily(game: "drops", date: string): DropsDaily;
export function daily(game: "mines" | "drops", date: string): MinesDaily | DropsDaily;
export function daily(game: "mines" | "drops", date: string): MinesDaily | DropsDaily {
  if (game === "mines") {
    const { layout, start } = dailyMines(parseDay(date));
    return { layout: formatRows(layout, LAYOUT_ROWS.alphabet), start: cellAt(layout, start) };
  }
  if (game === "drops") {
    const { board, rules, par } = dailyDrops(parseDay(date));
    return { board: formatRows(board, BOARD_ROWS.alphabet), rules, par };
  }
  throw new Error(`The game "${game}" is unknown; use "mines" or "drops".`);
}
