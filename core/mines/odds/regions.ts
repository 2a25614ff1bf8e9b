/**
 * Splits the frontier for counting. Unknown cells that touch just the same numbers are interchangeable and
 * form a group; groups linked by numbers form a region. Regions affect each other only through the total.
 */
import { MAX_SIDE } from "../board.ts";
import { BIT_COUNT, type Clues, lowestBit } from "./clues.ts";

export interface Demand {
  readonly cell: number;
  readonly need: number;
  /** How many unknown cells the number touches. */
  readonly room: number;
  readonly groups: Group[];
  /** Working space for a walk through the region: cells not yet passed, and the place in a state's key. */
  rest: number;
  slot: number;
}

export interface Group {
  readonly cells: number[];
  readonly demands: Demand[];
  /** Each cell's chance of being a mine, once counted. */
  odds: number;
  /** Working space: whether the walk in hand has passed this group. */
  passed: boolean;
}

export interface Region {
  readonly demands: Demand[];
  readonly groups: Group[];
}

/** For an unknown cell, the chosen numbers around it; all zero between calls. */
const touching = new Uint16Array(MAX_SIDE * MAX_SIDE);
/** For a chosen number, its place in the list. */
const placeOf = new Uint16Array(MAX_SIDE * MAX_SIDE);

/** The regions that the given numbers make, as though no other number were on the board. */
export function regionsOf(clues: Clues, numbers: readonly number[]): Region[] {
  const { around, need } = clues;
  const { steps } = clues.shape;
  const demands = numbers.map((cell, place): Demand => {
    placeOf[cell] = place;
    for (let rest = around[cell]; rest; rest &= rest - 1) {
      const bit = lowestBit(rest);
      touching[cell + steps[bit]] |= 256 >> bit;
    }
    return { cell, need: need[cell], room: BIT_COUNT[around[cell]], groups: [], rest: 0, slot: 0 };
  });

  const regions: Region[] = [];
  for (const first of demands) {
    if (first.rest > 0) continue;
    const region: Region = { demands: [first], groups: [] };
    first.rest = first.room;
    for (const demand of region.demands) {
      const earlier = demand.groups.length;
      for (let rest = around[demand.cell]; rest; rest &= rest - 1) {
        const cell = demand.cell + steps[lowestBit(rest)];
        if (touching[cell] === 0) continue;
        const touched: Demand[] = [];
        for (let bits = touching[cell]; bits; bits &= bits - 1) {
          touched.push(demands[placeOf[cell + steps[lowestBit(bits)]]]);
        }
        touching[cell] = 0;
        join(region, cell, touched, demand.groups, earlier);
      }
    }
    regions.push(region);
  }
  return regions;
}

/** Puts a cell into the one of `groups`, from `first` on, that touches the same numbers, or into a new one. */
function join(region: Region, cell: number, demands: Demand[], groups: Group[], first: number): void {
  for (let place = first; place < groups.length; place++) {
    if (isSame(groups[place].demands, demands)) {
      groups[place].cells.push(cell);
      return;
    }
  }
  const group: Group = { cells: [cell], demands, odds: Number.NaN, passed: false };
  region.groups.push(group);
  for (const demand of demands) {
    demand.groups.push(group);
    if (demand.rest === 0) region.demands.push(demand);
    demand.rest = demand.room;
  }
}

function isSame(these: Demand[], those: Demand[]): boolean {
  if (these.length !== those.length) return false;
  for (let place = 0; place < these.length; place++) if (these[place] !== those[place]) return false;
  return true;
}
