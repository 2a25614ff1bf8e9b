// Puts a click's events on a clock that counts ticks. Flight rules have one already. Under Instant rules one
// droplet is settled at a time, which is too slow to watch, so here droplets fly together, and one waits only
// for as long as it would otherwise overtake something that happened before it.
import { DIRECTIONS, type ChainEvent } from "../../core/drops/cascade.ts";
import type { Drops } from "../../core/drops/game.ts";
import { cellAt } from "../../core/grid.ts";
import type { Turn } from "../../state/session.ts";

/** A cell's new water. It is 0 for a burst, and 5 in the moment before. */
export interface Beat {
  readonly at: number;
  readonly cell: number;
  readonly water: number;
}

export interface Flight {
  readonly cell: number;
  readonly direction: number;
  readonly distance: number;
  /** The drop that it feeds, or undefined if it is lost at the edge. */
  readonly target?: number;
  readonly born: number;
  readonly leaves: number;
  readonly lands: number;
}

export interface Timeline {
  /** In order of time. */
  readonly beats: readonly Beat[];
  readonly flights: readonly Flight[];
}

type Droplet = Extract<ChainEvent, { kind: "droplet" }>;

/** How long an overfull drop strains before it bursts. */
const STRAIN = 0.4;
/** The least time between two things that happen to one cell. */
const GAP = 0.2;

export function timelineOf({ before, events }: Turn<Drops>): Timeline {
  const { width, height } = before;
  const beats: Beat[] = [];
  const flights: Flight[] = [];

  function pathOf({ cell, direction, distance }: Droplet): (number | undefined)[] {
    const [row, column] = cellAt(before, cell);
    const [down, right] = DIRECTIONS[direction];
    return Array.from({ length: distance }, (_, step) => {
      const [y, x] = [row + down * (step + 1), column + right * (step + 1)];
      return y < 0 || y >= height || x < 0 || x >= width ? undefined : y * width + x;
    });
  }

  function together(event: ChainEvent): void {
    const { tick, cell } = event;
    if (event.kind === "swell") beats.push({ at: tick, cell, water: Math.min(event.water, 5) });
    else if (event.kind === "burst") beats.push({ at: tick + STRAIN, cell, water: 0 });
    else {
      const born = tick + STRAIN;
      flights.push({
        ...event,
        target: pathOf(event).at(-1),
        born,
        leaves: born,
        lands: tick + event.distance,
      });
    }
  }

  const changedAt = new Array<number>(width * height).fill(-Infinity);
  let next = 0;
  function inTurn(at: number): void {
    const { cell, water } = events[next++] as Extract<ChainEvent, { kind: "swell" }>;
    beats.push({ at, cell, water });
    changedAt[cell] = at;
    if (events[next]?.kind !== "burst") return;
    const born = at + STRAIN;
    beats.push({ at: born, cell, water: 0 });
    changedAt[cell] = born;
    const droplets = events.slice(next + 1, next + 1 + DIRECTIONS.length) as Droplet[];
    next += 1 + DIRECTIONS.length;
    for (const droplet of droplets) {
      const path = pathOf(droplet);
      const flying = droplet.distance - STRAIN;
      const reaching = (step: number): number => (flying * (step + 1)) / droplet.distance;
      const waits = path.map(
        (crossed, step) => (changedAt[crossed ?? -1] ?? -Infinity) + GAP - reaching(step),
      );
      const leaves = Math.max(born, ...waits);
      const target = path.at(-1);
      flights.push({ ...droplet, target, born, leaves, lands: leaves + flying });
      if (target !== undefined) inTurn(leaves + flying);
    }
  }

  if (before.rules === "instant") inTurn(0);
  else events.forEach(together);
  return { beats: beats.sort((a, b) => a.at - b.at), flights };
}
