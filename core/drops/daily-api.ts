import type { Day } from "../day.ts";
import { formatRows } from "../rows.ts";
import { BOARD_ROWS, type RuleSet } from "./board.ts";
import { dailyDrops } from "./daily.ts";

export interface DropsDaily {
  board: string[];
  rules: RuleSet;
  /** Proven. */
  par: number;
}

export function dropsDailyOf(day: Day): DropsDaily {
  const { board, rules, par } = dailyDrops(day);
  return { board: formatRows(board, BOARD_ROWS.alphabet), rules, par };
}
