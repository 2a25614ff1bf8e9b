import type { Board } from "../rows.ts";
import type { RuleSet } from "./board.ts";

/** Up, down, left, right: the order in which Instant droplets leave. */
export const DIRECTIONS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

const BURSTING = 5;

/**
 * What a click set off, in the order that it happened. A tick is the time that a droplet takes to cross a
 * cell. Instant rules have no clock, so there each droplet sets off at its own burst's tick.
 */
export type Splash =
  | { kind: "swell"; tick: number; cell: number; water: number }
  | { kind: "burst"; tick: number; cell: number }
  /** Leaves `cell` at `tick` and flies `distance` cells, to a drop or just over the edge. */
  | { kind: "droplet"; tick: number; cell: number; direction: number; distance: number };
type Droplet = Extract<Splash, { kind: "droplet" }>;

export interface Cascade {
  readonly board: Board;
  readonly bursts: number;
  readonly events: Splash[];
}

/** Adds a unit of water to a cell and lets the chain settle. */
export function cascade(before: Board, clicked: number, rules: RuleSet): Cascade {
  const { width, height } = before;
  const cells = before.cells.slice();
  const events: Splash[] = [];
  let bursts = 0;

  const swell = (cell: number, tick: number): void => {
    events.push({ kind: "swell", tick, cell, water: ++cells[cell] });
  };
  const burstIfFull = (cell: number, tick: number): Droplet[] => {
    if (cells[cell] < BURSTING) return [];
    cells[cell] = 0;
    bursts++;
    const droplets = DIRECTIONS.map(
      (_, direction): Droplet => ({ kind: "droplet", tick, cell, direction, distance: 0 }),
    );
    events.push({ kind: "burst", tick, cell }, ...droplets);
    return droplets;
  };
  /** Moves a droplet on by a cell, and returns that cell, or -1 over the edge. */
  const advance = (droplet: Droplet): number => {
    const [down, right] = DIRECTIONS[droplet.direction];
    droplet.distance++;
    const row = Math.floor(droplet.cell / width) + down * droplet.distance;
    const column = (droplet.cell % width) + right * droplet.distance;
    return row < 0 || row >= height || column < 0 || column >= width ? -1 : row * width + column;
  };

  const settleInTurn = (cell: number, tick: number): void => {
    swell(cell, tick);
    for (const droplet of burstIfFull(cell, tick)) {
      let reached = advance(droplet);
      while (reached >= 0 && cells[reached] === 0) reached = advance(droplet);
      if (reached >= 0) settleInTurn(reached, tick + droplet.distance);
    }
  };
  const settleTogether = (cell: number): void => {
    swell(cell, 0);
    let flying = burstIfFull(cell, 0);
    for (let tick = 1; flying.length > 0; tick++) {
      const hit: number[] = [];
      flying = flying.filter((droplet) => {
        const reached = advance(droplet);
        if (reached < 0) return false;
        if (cells[reached] === 0) return true;
        swell(reached, tick);
        hit.push(reached);
        return false;
      });
      for (const drop of hit) flying.push(...burstIfFull(drop, tick));
    }
  };

  if (rules === "instant") settleInTurn(clicked, 0);
  else settleTogether(clicked);
  return { board: { width, height, cells }, bursts, events };
}
