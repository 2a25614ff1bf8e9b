// Every Flight chain that a burst can start among pieces, for the exact search. As in chains.ts, a click that
// bursts nothing is decided only when water reaches its cell.
//
// Each tick appends to two stacks: its droplets, and an arrival for each open cell that water has reached. The
// arrivals are decided in turn, and the next tick is then built above them.
import type { Board } from "../rows.ts";
import { OFF_BOARD } from "./cascade.ts";
import { FULL, geometryOf, type Lines } from "./geometry.ts";
import { isFixed, MINE, reflect, STONE } from "./pieces.ts";
import type { SearchState } from "./search-state.ts";

/** What became of the water that reached a cell. */
const ABSORBED = 0;
const PASSED = 1;
const BURST = 2;
const TOPPED_UP = 3;
const MINE_SET_OFF = 4;

/** A droplet is `line << LINE_SHIFT | origin << ORIGIN_SHIFT | cell << 2 | direction`. */
const LINE_SHIFT = 18;
const ORIGIN_SHIFT = 10;
const PLACE = (1 << ORIGIN_SHIFT) - 1;
const HORIZONTAL = 2;

export interface PieceSetting {
  /** Only its stones and mirrors are read. */
  readonly board: Board;
  readonly lines: Lines;
  /** By cell: the cells that a mine there splashes. */
  readonly splashes: readonly (readonly number[])[];
}

export class PieceChains {
  steps = 0;
  private readonly state: SearchState;
  private readonly setting: PieceSetting;
  private readonly budget: number;
  private readonly settled: () => boolean;
  private readonly ahead: Int16Array;
  private readonly droplets: number[] = [];
  /** For each arrival: its cell, the units of water that reached it, and its fate. */
  private readonly cells: number[] = [];
  private readonly units: number[] = [];
  private readonly fates: number[] = [];
  /** By cell: its arrival in the tick being built, and its fate in the tick before. */
  private readonly arrivalAt: Int32Array;
  private readonly fateAt: Uint8Array;
  private dropletsUsed = 0;
  private arrivalsUsed = 0;

  constructor(state: SearchState, setting: PieceSetting, budget: number, settled: () => boolean) {
    this.state = state;
    this.setting = setting;
    this.budget = budget;
    this.settled = settled;
    this.ahead = geometryOf(setting.board).ahead;
    this.arrivalAt = new Int32Array(setting.board.cells.length);
    this.fateAt = new Uint8Array(setting.board.cells.length);
  }

  /** Clicks a cell until it bursts. */
  start(cell: number): boolean {
    const { state, dropletsUsed, arrivalsUsed: place } = this;
    if (isFixed(this.setting.board.cells[cell])) return false;
    if (state.water(cell) === 0) {
      if (state.spare < FULL || !state.canMakeDrop(cell) || !state.makeDrop(cell)) return false;
    }
    const isMine = state.water(cell) === MINE;
    const clicks = isMine ? 1 : FULL - state.water(cell);
    if (clicks > state.spare) return false;
    state.pay(cell, clicks);
    if (isMine) state.removeMine(cell);
    else state.burst(cell);
    this.cells[place] = cell;
    this.units[place] = 0;
    this.fates[place] = isMine ? MINE_SET_OFF : BURST;
    // A click on a mine adds no water.
    if (isMine && !state.waste(1)) return false;
    return this.decide(place + 1, place, place + 1, dropletsUsed, dropletsUsed);
  }

  /** Plays on from arrival `place` of the tick whose arrivals and droplets lie in the given ranges. */
  private decide(place: number, start: number, end: number, first: number, last: number): boolean {
    const { state, cells, units, fates } = this;
    if (this.steps > this.budget) return false;
    while (start < end || first < last) {
      for (; place < end; place++) {
        const cell = cells[place];
        const water = state.water(cell);
        const mark = state.mark;
        if (water === MINE) {
          state.removeMine(cell);
          fates[place] = MINE_SET_OFF;
        } else if (water === 0) {
          if (state.canMakeDrop(cell)) {
            if (state.makeDrop(cell) && this.decide(place, start, end, first, last)) return true;
            state.rewind(mark);
            state.keepEmpty(cell);
          }
          fates[place] = PASSED;
        } else {
          const missing = FULL - water - units[place];
          if (missing <= 0) {
            if (missing < 0 && !state.waste(-missing)) return false;
            state.burst(cell);
            fates[place] = BURST;
            continue;
          }
          if (missing <= state.spare) {
            state.pay(cell, missing);
            state.burst(cell);
            fates[place] = TOPPED_UP;
            if (this.decide(place + 1, start, end, first, last)) return true;
            state.rewind(mark);
          }
          state.pour(cell, units[place]);
          fates[place] = ABSORBED;
        }
      }
      const { dropletsUsed, arrivalsUsed } = this;
      const isAlive = this.advance(start, end, first, last);
      start = place = end;
      end = this.arrivalsUsed;
      first = last;
      last = this.dropletsUsed;
      this.dropletsUsed = dropletsUsed;
      this.arrivalsUsed = arrivalsUsed;
      if (!isAlive) return false;
    }
    const { dropletsUsed, arrivalsUsed } = this;
    this.dropletsUsed = last;
    this.arrivalsUsed = end;
    const cleared = this.settled();
    this.dropletsUsed = dropletsUsed;
    this.arrivalsUsed = arrivalsUsed;
    return cleared;
  }

  /** Builds the next tick above this one. False if too much was wasted, or another chain covers this one. */
  private advance(start: number, end: number, first: number, last: number): boolean {
    const { state, cells, units, fates, fateAt, droplets } = this;
    const fixed = this.setting.board.cells;
    const { rowOf, columnOf } = this.setting.lines;
    this.steps += 1 + ((end - start + last - first) >> 1);
    this.arrivalsUsed = end;
    this.dropletsUsed = last;
    let sources = 0;
    let topUps = 0;
    let missed = 0;
    for (let place = start; place < end; place++) {
      fateAt[cells[place]] = fates[place];
      if (fates[place] === PASSED || fates[place] === MINE_SET_OFF) missed += units[place];
    }
    for (let place = first; place < last; place++) {
      const droplet = droplets[place];
      const cell = (droplet & PLACE) >> 2;
      const isTurning = isFixed(fixed[cell]);
      if (isTurning || fateAt[cell] === PASSED) {
        sources++;
        if (!isTurning) missed--;
        if (!this.move(droplet, end)) return false;
      } else if (fateAt[cell] === MINE_SET_OFF) {
        missed--;
        if (!this.spill(droplet)) return false;
      }
    }
    // What is left of the water that fed no drop came from splashes.
    if (missed > 0 && !state.waste(missed)) return false;
    for (let place = start; place < end; place++) {
      const cell = cells[place];
      if (fates[place] < BURST) continue;
      sources++;
      if (fates[place] === TOPPED_UP) topUps++;
      if (fates[place] === MINE_SET_OFF) {
        for (const near of this.setting.splashes[cell]) this.arrive(near, end);
      } else {
        for (let direction = 0; direction < 4; direction++) {
          const line = (direction & HORIZONTAL ? rowOf : columnOf)[cell];
          const droplet = (line << LINE_SHIFT) | (cell << ORIGIN_SHIFT) | (cell << 2) | direction;
          if (!this.move(droplet, end)) return false;
        }
      }
    }
    // A top-up in a tick that absorbs all else is the same as a chain of its own afterwards.
    return !(sources === 1 && topUps === 1);
  }

  /** Moves a droplet on by a cell. False if losing it wastes too much. */
  private move(droplet: number, tickStart: number): boolean {
    const cell = this.ahead[droplet & PLACE];
    if (cell === OFF_BOARD || cell === ((droplet >> ORIGIN_SHIFT) & 0xff)) return this.spill(droplet);
    const piece = this.setting.board.cells[cell];
    if (piece === STONE) return this.spill(droplet);
    const direction = isFixed(piece) ? reflect(piece, droplet & 3) : droplet & 3;
    this.droplets[this.dropletsUsed++] = (droplet & ~PLACE) | (cell << 2) | direction;
    if (!isFixed(piece)) this.arrive(cell, tickStart);
    return true;
  }

  private arrive(cell: number, tickStart: number): void {
    const place = this.arrivalAt[cell];
    if (place >= tickStart && place < this.arrivalsUsed && this.cells[place] === cell) {
      this.units[place]++;
      return;
    }
    this.arrivalAt[cell] = this.arrivalsUsed;
    this.cells[this.arrivalsUsed] = cell;
    this.units[this.arrivalsUsed++] = 1;
  }

  private spill(droplet: number): boolean {
    return this.state.spill(droplet >> LINE_SHIFT);
  }
}
