import type { Board } from "../rows.ts";
import type { RuleSet } from "./board.ts";
import { FULL, lanesOf, leastClicks } from "./lanes.ts";
import { burster } from "./settle.ts";

/** A solution within `allowed` clicks that only ever fills one drop at a time until it bursts, if any exists. */
export function plainSolution(board: Board, rules: RuleSet, allowed: number): number[] | undefined {
  const burst = burster(board, rules);
  const lanes = lanesOf(board);
  const size = board.cells.length;
  const boards = Array.from({ length: allowed }, () => new Uint8Array(size));
  const failed = new Map<string, number>();

  const search = (water: Uint8Array, drops: number, spare: number): number[] | undefined => {
    if (drops === 0) return [];
    if (spare === 0 || leastClicks(water, lanes) > spare) return undefined;
    // Near the end, searching a board again is quicker than looking it up.
    if (spare > 2) {
      const key = Reflect.apply(String.fromCharCode, undefined, water);
      if ((failed.get(key) ?? 0) >= spare) return undefined;
      failed.set(key, spare);
    }
    for (let cell = 0; cell < size; cell++) {
      const cost = FULL - water[cell];
      if (water[cell] === 0 || cost > spare) continue;
      const next = boards[spare - cost];
      next.set(water);
      const rest = search(next, drops - burst(next, cell), spare - cost);
      if (rest) return [...Array<number>(cost).fill(cell), ...rest];
    }
    return undefined;
  };
  return search(board.cells, board.cells.filter((water) => water > 0).length, allowed);
}
