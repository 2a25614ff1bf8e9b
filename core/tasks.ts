import type { Day } from "./day.ts";
import type { Size } from "./mines/board.ts";
import { dailyMines } from "./mines/daily.ts";
import { dealNoGuess } from "./mines/deal/no-guess.ts";
import { laidSetup, type MinesSetup } from "./mines/setup.ts";
import type { OnProgress } from "./search.ts";

/** Every search that the worker runs. Each takes one piece of plain data, and returns another. */
export const TASKS = {
  dealMines: (ask: { size: Size; start: number; seed: string }, onProgress: OnProgress) =>
    dealNoGuess(ask.size, ask.start, ask.seed, onProgress),
  dailyMines(day: Day): MinesSetup {
    const { layout, start } = dailyMines(day);
    return { ...laidSetup(layout, "no-guess", start), daily: day };
  },
};

export type TaskName = keyof typeof TASKS;
export type Ask<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type Answer<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export function runTask<Name extends TaskName>(
  name: Name,
  ask: Ask<Name>,
  onProgress: OnProgress,
): Answer<Name> {
  return (TASKS[name] as (ask: Ask<Name>, onProgress: OnProgress) => Answer<Name>)(ask, onProgress);
}
