import { parseDay } from "./date.ts";
import { type DropsDaily, dropsDailyOf } from "./drops/daily-api.ts";
import { type MinesDaily, minesDailyOf } from "./mines/daily-api.ts";

/** The puzzle of a date written as YYYY-MM-DD: the same for everyone, in every release. */
export function daily(game: "mines", date: string): MinesDaily;
export function daily(game: "drops", date: string): DropsDaily;
export function daily(game: "mines" | "drops", date: string): MinesDaily | DropsDaily;
export function daily(game: "mines" | "drops", date: string): MinesDaily | DropsDaily {
  if (game === "mines") return minesDailyOf(parseDay(date));
  if (game === "drops") return dropsDailyOf(parseDay(date));
  throw new Error(`The game "${game}" is unknown; use "mines" or "drops".`);
}
