import type { Position } from "../board.ts";
import { type Clues, MINE, OPEN, SAFE, UNKNOWN } from "./clues.ts";
import { type Count, groupsByNumbers } from "./count.ts";
import { cluesOf, countOrThrow } from "./odds.ts";
import type { Group } from "./regions.ts";
import { unlessTangled } from "./tangled.ts";

/** How many numbers are weighed together where the whole position is too tangled. */
const PATCH = 8;

export interface Certainties {
  readonly safe: number[];
  readonly mines: number[];
}

/** Every covered cell that is certain, the count of mines included. Throws as `oddsOf` does. */
export function certaintiesOf(position: Position, mineCount: number): Certainties {
  const clues = cluesOf(position, mineCount);
  settleCertain(clues, countOrThrow(clues));
  const mines: number[] = [];
  for (let cell = 0; cell < clues.known.length; cell++) if (clues.known[cell] === MINE) mines.push(cell);
  return { safe: clues.safe, mines };
}

/** Settles each cell whose odds are 0 or 1 in a count of these same clues. */
function settleCertain(clues: Clues, { regions, outside, outsideOdds }: Count): void {
  if (outside > 0 && (outsideOdds === 0 || outsideOdds === 1)) {
    for (const cell of clues.unknownCells()) {
      if (clues.knownAround(cell, OPEN).length === 0) clues.settle(cell, outsideOdds === 0 ? SAFE : MINE);
    }
  }
  for (const { groups } of regions) settleGroups(clues, groups);
}

/** Settles all that is certain and returns the count; where that is too tangled, settles what patches show. */
export function settleProvable(clues: Clues): Count | undefined {
  const count = unlessTangled(() => countOrThrow(clues));
  if (count) {
    settleCertain(clues, count);
    return count;
  }
  for (const number of clues.frontier()) {
    if (clues.around[number] === 0) continue;
    const groups = groupsByNumbers(clues, patchAround(clues, [number], PATCH));
    if (groups) settleGroups(clues, groups);
    if (!groups || !clues.propagate()) {
      throw new Error("No layout fits the position: its numbers contradict each other.");
    }
  }
  return undefined;
}

/** The given numbers and those linked to them by unknown cells, nearest first, `most` in all. */
export function patchAround(clues: Clues, numbers: readonly number[], most: number): number[] {
  const patch = new Set(numbers);
  for (const number of patch) {
    for (const cell of clues.unknownAround(number)) {
      for (const linked of clues.knownAround(cell, OPEN)) {
        if (patch.size >= most) return [...patch];
        patch.add(linked);
      }
    }
  }
  return [...patch];
}

function settleGroups(clues: Clues, groups: readonly Group[]): void {
  for (const { odds, cells } of groups) {
    if (odds > 0 && odds < 1) continue;
    for (const cell of cells) if (clues.known[cell] === UNKNOWN) clues.settle(cell, odds === 0 ? SAFE : MINE);
  }
}
