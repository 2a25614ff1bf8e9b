// A quick search for a good solution. Each move fills one drop until it bursts, so the drops only get fewer:
// boards are grouped by the drops left, and only the most promising of each group are played on.
import type { Board } from "../rows.ts";
import { type RuleSet, shotsAfter } from "./board.ts";
import { FULL, lanesOf, leastSpill } from "./lanes.ts";
import { burster } from "./settle.ts";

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
  const { rows, lines, rowOf, columnOf } = lanesOf(board);
  const burst = burster(board, rules);
  const size = board.cells.length;
  const water = new Uint8Array(size);
  const dropsIn = new Uint16Array(lines);
  const drops = board.cells.reduce((count, units) => count + Math.sign(units), 0);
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
    const cost = FULL - before.water[cell];
    const clicks = before.clicks + cost;
    if (cost > before.shots || clicks >= (groups[0][0]?.clicks ?? Infinity)) return;
    water.set(before.water);
    const bursts = burst(water, cell);
    const left = dropsBefore - bursts;
    const shots = before.shots === Infinity ? Infinity : shotsAfter(rules, before.shots - cost + 1, bursts);
    if (shots === 0 && left > 0) return;

    let hash = 0;
    let bound = 0;
    let unevenness = 0;
    for (let drop = 0; drop < size; drop++) {
      const units = water[drop];
      hash = (Math.imul(hash, 0x01000193) + units) | 0;
      if (units === 0) continue;
      bound += 1 - units;
      unevenness += units * units;
      dropsIn[rowOf[drop]] |= 1 << (columnOf[drop] - rows);
      dropsIn[columnOf[drop]] |= 1 << rowOf[drop];
    }
    for (let line = 0; line < lines; line++) {
      bound += leastSpill(dropsIn[line]);
      dropsIn[line] = 0;
    }
    const outlook = left === 0 ? clicks : clicks + bound * 0.9 + unevenness * 0.02;

    const group = groups[left];
    let place = group.length;
    if (place === width && outlook >= group[place - 1].outlook) return;
    const twin = group.findIndex((other) => other.hash === hash);
    if (twin >= 0 && group[twin].outlook <= outlook) return;
    if (twin >= 0) place = twin;
    else if (place === width) place--;
    for (; place > 0 && group[place - 1].outlook > outlook; place--) group[place] = group[place - 1];
    group[place] = { water: water.slice(), before, burst: cell, clicks, shots, hash, outlook };
  };

  for (let left = drops; left > 0; left--) {
    for (const position of groups[left]) {
      for (let cell = 0; cell < size; cell++) if (position.water[cell] > 0) play(position, cell, left);
    }
  }
  return groups[0].length > 0 ? clicksTo(groups[0][0]) : undefined;
}

function clicksTo({ before, burst, clicks }: Position): number[] {
  return before ? [...clicksTo(before), ...Array<number>(clicks - before.clicks).fill(burst)] : [];
}
