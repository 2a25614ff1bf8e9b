// A quick search for a good solution. Each move fills one drop until it bursts, or sets off a mine, so those
// only get fewer: boards are grouped by how many are left, and the most promising of each group are played on.
import type { Board } from "../rows.ts";
import { type RuleSet, shotsAfter } from "./board.ts";
import { lowerBoundFor } from "./piece-lines.ts";
import { clicksToBurst, isTarget, targetsIn } from "./pieces.ts";
import { burster } from "./settle.ts";

/** A little under 1, so that of two boards with the same bound the one reached in fewer clicks wins. */
const TRUST_IN_BOUND = 0.9;

interface Position {
  readonly water: Uint8Array;
  readonly before: Position | undefined;
  readonly burst: number;
  readonly clicks: number;
  readonly shots: number;
  readonly hash: number;
  /** Lower is better. */
  readonly outlook: number;
}

/** The shortest solution found that `shots` can pay for. With no limit on the shots, there always is one. */
export function beamSearch(board: Board, rules: RuleSet, width: number): number[];
export function beamSearch(board: Board, rules: RuleSet, width: number, shots: number): number[] | undefined;
export function beamSearch(
  board: Board,
  rules: RuleSet,
  width: number,
  shots = Infinity,
): number[] | undefined {
  const leastClicks = lowerBoundFor(board);
  const burst = burster(board, rules);
  const size = board.cells.length;
  const water = new Uint8Array(size);
  const drops = targetsIn(board.cells);
  const groups: Position[][] = Array.from({ length: drops + 1 }, () => []);
  groups[drops].push({
    water: board.cells,
    before: undefined,
    burst: 0,
    clicks: 0,
    shots,
    hash: 0,
    outlook: 0,
  });

  const play = (before: Position, cell: number, dropsBefore: number): void => {
    const cost = clicksToBurst(before.water[cell]);
    const clicks = before.clicks + cost;
    if (cost > before.shots || clicks >= (groups[0][0]?.clicks ?? Infinity)) return;
    water.set(before.water);
    const bursts = burst(water, cell);
    const left = dropsBefore - bursts;
    const shots = before.shots === Infinity ? Infinity : shotsAfter(rules, before.shots - cost + 1, bursts);
    if (shots === 0 && left > 0) return;

    const outlook = clicks + TRUST_IN_BOUND * leastClicks(water);
    const group = groups[left];
    let place = group.length;
    if (place === width && outlook >= group[place - 1].outlook) return;
    let hash = 0;
    for (let drop = 0; drop < size; drop++) hash = (Math.imul(hash, 0x01000193) + water[drop]) | 0;
    const twin = group.findIndex((other) => other.hash === hash);
    if (twin >= 0 && group[twin].outlook <= outlook) return;
    if (twin >= 0) place = twin;
    else if (place === width) place--;
    for (; place > 0 && group[place - 1].outlook > outlook; place--) group[place] = group[place - 1];
    group[place] = { water: water.slice(), before, burst: cell, clicks, shots, hash, outlook };
  };

  for (let left = drops; left > 0; left--) {
    for (const position of groups[left]) {
      for (let cell = 0; cell < size; cell++) if (isTarget(position.water[cell])) play(position, cell, left);
    }
  }
  return groups[0].length > 0 ? clicksTo(groups[0][0]) : undefined;
}

function clicksTo({ before, burst, clicks }: Position): number[] {
  return before ? [...clicksTo(before), ...Array<number>(clicks - before.clicks).fill(burst)] : [];
}
