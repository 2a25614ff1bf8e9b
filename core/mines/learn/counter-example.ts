import { Clues, MINE, SAFE, UNKNOWN } from "../odds/clues.ts";
import { countArrangements } from "../odds/count.ts";
import { oddsByCell } from "../odds/odds.ts";
import type { Puzzle } from "./small-games.ts";

/** The mines of one layout that fits the numbers and the total, with `cell` as given. Nothing, if none does. */
export function layoutWith(
  { position, mines }: Puzzle,
  cell: number,
  content: typeof SAFE | typeof MINE,
): number[] | undefined {
  const clues = new Clues(position, mines);
  clues.settle(cell, content);
  for (;;) {
    const count = clues.propagate() && countArrangements(clues);
    if (!count) return undefined;
    const next = clues.known.indexOf(UNKNOWN);
    if (next < 0) return [...clues.known.keys()].filter((at) => clues.known[at] === MINE);
    // Whatever has a chance can be completed to a layout. The likelier content gives a typical one.
    clues.settle(next, (oddsByCell(clues, count)[next] as number) > 1 / 3 ? MINE : SAFE);
  }
}
