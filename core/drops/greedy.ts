import type { Board } from "../rows.ts";
import type { RuleSet } from "./board.ts";
import { clicksToBurst, isTarget } from "./pieces.ts";
import { burster } from "./settle.ts";

/** Chooses among equally good drops, given in reading order. */
export type TieBreak = (cells: number[]) => number;
export const firstTied: TieBreak = (cells) => cells[0];
export const lastTied: TieBreak = (cells) => cells[cells.length - 1];

/**
 * The clicks of a player who always bursts the drop, or the mine, that gives the most bursts per shot.
 * Daily puzzles are defined by this player: it must never change.
 */
export function greedySolution(board: Board, rules: RuleSet, tieBreak: TieBreak = firstTied): number[] {
  const burst = burster(board, rules);
  const water = board.cells.slice();
  const trial = new Uint8Array(water.length);
  const clicks: number[] = [];
  for (;;) {
    let best: number[] = [];
    let bestYield = 0;
    for (let cell = 0; cell < water.length; cell++) {
      if (!isTarget(water[cell])) continue;
      trial.set(water);
      const burstsPerShot = burst(trial, cell) / clicksToBurst(water[cell]);
      if (burstsPerShot > bestYield) {
        best = [];
        bestYield = burstsPerShot;
      }
      if (burstsPerShot === bestYield) best.push(cell);
    }
    if (best.length === 0) return clicks;
    const chosen = tieBreak(best);
    for (let left = clicksToBurst(water[chosen]); left > 0; left--) clicks.push(chosen);
    burst(water, chosen);
  }
}
