import { type Grid, neighbours } from "../grid.ts";
import type { Board } from "../rows.ts";
import type { RuleSet } from "./board.ts";
import { isFixed, isTarget, MINE, reflect, STONE } from "./pieces.ts";

/** Up, down, left, right: the order in which Instant droplets leave. */
export const DIRECTIONS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

export const OFF_BOARD = -1;
const BURSTING = 5;

/**
 * What a click set off, in the order that it happened. A tick is the time that a droplet takes to cross a
 * cell. Instant rules have no clock, so there each droplet sets off at its own burst's tick.
 */
export type ChainEvent =
  | { kind: "swell"; tick: number; cell: number; water: number }
  /** A drop bursts, or a mine goes off. */
  | { kind: "burst"; tick: number; cell: number }
  /** Leaves `cell` at `tick`, and enters a cell of `path` in each tick after. The last may be OFF_BOARD. */
  | { kind: "droplet"; tick: number; cell: number; direction: number; path: number[] };
export type Droplet = Extract<ChainEvent, { kind: "droplet" }>;

export interface Cascade {
  readonly board: Board;
  readonly bursts: number;
  readonly events: ChainEvent[];
}

/** The next cell in a direction, or OFF_BOARD. */
export function cellAhead({ width, height }: Grid, cell: number, direction: number): number {
  const row = Math.floor(cell / width) + DIRECTIONS[direction][0];
  const column = (cell % width) + DIRECTIONS[direction][1];
  return row < 0 || row >= height || column < 0 || column >= width ? OFF_BOARD : row * width + column;
}

/** Adds a unit of water to a cell, or sets off its mine, and lets the chain settle. A fixed piece ignores it. */
export function cascade(before: Board, clicked: number, rules: RuleSet): Cascade {
  const { width, height } = before;
  const cells = before.cells.slice();
  const events: ChainEvent[] = [];
  let bursts = 0;

  /** What is on a cell is judged by `before`, since an overfull drop's water can equal a piece's value. */
  const isMine = (cell: number): boolean => before.cells[cell] === MINE;
  const canAbsorb = (cell: number): boolean => cells[cell] > 0 && !isFixed(before.cells[cell]);

  const absorb = (cell: number, tick: number): void => {
    if (!isMine(cell)) events.push({ kind: "swell", tick, cell, water: ++cells[cell] });
  };
  const isDue = (cell: number): boolean => cells[cell] >= BURSTING;
  const burst = (cell: number, tick: number): Droplet[] => {
    cells[cell] = 0;
    bursts++;
    const droplets = (isMine(cell) ? [] : DIRECTIONS).map(
      (_, direction): Droplet => ({ kind: "droplet", tick, cell, direction, path: [] }),
    );
    events.push({ kind: "burst", tick, cell }, ...droplets);
    return droplets;
  };

  const settleInTurn = (cell: number, tick: number): void => {
    absorb(cell, tick);
    if (!isDue(cell)) return;
    for (const { direction, path } of burst(cell, tick)) {
      let reached = cell;
      do {
        reached = cellAhead(before, reached, direction);
        path.push(reached);
      } while (reached !== OFF_BOARD && !isTarget(cells[reached]));
      if (reached !== OFF_BOARD) settleInTurn(reached, tick + path.length);
    }
  };

  const settleTogether = (): void => {
    let flying: { droplet: Droplet; heading: number }[] = [];
    let hit = [clicked];
    for (let tick = 0; hit.length + flying.length > 0; tick++) {
      const splashed: number[] = [];
      for (const cell of hit) absorb(cell, tick);
      for (const cell of hit) {
        if (!isDue(cell)) continue;
        flying.push(...burst(cell, tick).map((droplet) => ({ droplet, heading: droplet.direction })));
        if (isMine(cell)) splashed.push(...neighbours(before, cell));
      }
      hit = splashed.filter(canAbsorb);
      flying = flying.filter((moving) => {
        const { cell: origin, path } = moving.droplet;
        const reached = cellAhead(before, path.at(-1) ?? origin, moving.heading);
        path.push(reached);
        if (reached === OFF_BOARD || reached === origin || before.cells[reached] === STONE) return false;
        if (isFixed(before.cells[reached])) moving.heading = reflect(before.cells[reached], moving.heading);
        if (canAbsorb(reached)) hit.push(reached);
        return !canAbsorb(reached);
      });
    }
  };

  if (rules === "instant") settleInTurn(clicked, 0);
  else if (!isFixed(cells[clicked])) settleTogether();
  return { board: { width, height, cells }, bursts, events };
}
