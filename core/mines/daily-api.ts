import type { Day } from "../day.ts";
import { type Cell, cellAt } from "../grid.ts";
import { formatRows } from "../rows.ts";
import { LAYOUT_ROWS } from "./board.ts";
import { dailyMines } from "./daily.ts";

export interface MinesDaily {
  layout: string[];
  /** Logic alone clears the layout from this cell. */
  start: Cell;
}

export function minesDailyOf(day: Day): MinesDaily {
  const { layout, start } = dailyMines(day);
  return { layout: formatRows(layout, LAYOUT_ROWS.alphabet), start: cellAt(layout, start) };
}
