import type { Board } from "../rows.ts";
import type { RuleSet } from "./board.ts";
import { lowerBoundFor } from "./piece-lines.ts";
import { clicksToBurst, isTarget, targetsIn } from "./pieces.ts";
import { burster } from "./settle.ts";

/** A solution within `allowed` clicks that only ever fills one drop at a time until it bursts, if any exists. */
export function plainSolution(board: Board, rules: RuleSet, allowed: number): number[] | undefined {
  const burst = burster(board, rules);
  const leastClicks = lowerBoundFor(board);
  const size = board.cells.length;
  const boards = Array.from({ length: allowed }, () => new Uint8Array(size));
  const failed = new Map<string, number>();

  const search = (water: Uint8Array, drops: number, spare: number): number[] | undefined => {
    if (drops === 0) return [];
    if (spare === 0 || leastClicks(water) > spare) return undefined;
    // Near the end, searching a board again is quicker than looking it up.
    if (spare > 2) {
      const key = Reflect.apply(String.fromCharCode, undefined, water);
      if ((failed.get(key) ?? 0) >= spare) return undefined;
      failed.set(key, spare);
    }
    for (let cell = 0; cell < size; cell++) {
      const cost = clicksToBurst(water[cell]);
      if (!isTarget(water[cell]) || cost > spare) continue;
      const next = boards[spare - cost];
      next.set(water);
      const rest = search(next, drops - burst(next, cell), spare - cost);
      if (rest) return [...Array<number>(cost).fill(cell), ...rest];
    }
    return undefined;
  };
  return search(board.cells, targetsIn(board.cells), allowed);
}
