import type { Day } from "./day.ts";
import type { DropsState } from "./drops/game.ts";
import { nextClick } from "./drops/hint.ts";
import { dailySetup, levelSetup, parOf } from "./drops/levels.ts";
import { reviewDrops } from "./drops/review-record.ts";
import type { Size } from "./mines/board.ts";
import { dailyMines } from "./mines/daily.ts";
import { dealNoGuess } from "./mines/deal/no-guess.ts";
import { hintFor } from "./mines/hint/hint.ts";
import { judge } from "./mines/hint/judge.ts";
import { oddsOf } from "./mines/odds/odds.ts";
import { reviewMines } from "./mines/review.ts";
import { laidSetup, type MinesSetup } from "./mines/setup.ts";
import type { Sight } from "./mines/sight.ts";
import { studyPosition } from "./mines/study.ts";
import type { OnProgress } from "./search.ts";

/** Every search that the worker runs. Each takes one piece of plain data, and returns another. */
const TASKS = {
  dealMines: (ask: { size: Size; start: number; seed: string }, onProgress: OnProgress) =>
    dealNoGuess(ask.size, ask.start, ask.seed, onProgress),
  hint: ({ position, mines, flags, near }: Sight & { near: number }) => hintFor(position, mines, flags, near),
  odds: ({ position, mines }: Sight) => oddsOf(position, mines),
  judge: ({ position, mines, opened }: Sight & { opened: number[] }) => judge(position, mines, opened),
  dailyMines(day: Day): MinesSetup {
    const { layout, start } = dailyMines(day);
    return { ...laidSetup(layout, "no-guess", start), daily: day };
  },
  reviewMines,
  reviewDrops,
  studyPosition,
  dealDrops: levelSetup,
  dailyDrops: dailySetup,
  dropsPar: parOf,
  dropsHint: ({ game, known }: { game: DropsState; known?: readonly number[] }) =>
    nextClick(game, game.rules, game.shots, known),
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
