import { OFF_BOARD } from "./cascade.ts";
import { Chains } from "./chains.ts";

const DROPLETS_IN = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

const ABSORBED = 0;
const TOPPED_UP = 1;
/** The droplets crossed an empty cell, or burst a drop unaided. */
const FLEW_ON = 2;

/**
 * Flight chains. Each tick appends its arrivals to a stack: a cell, with a bit for the direction of each
 * droplet that reached it. They are decided one by one, and the moment is the place of the one in hand.
 */
export class FlightChains extends Chains {
  /** A burst and its droplets make at most one arrival for each place in its row and its column. */
  private readonly room = this.state.mostBursts * this.geometry.lines;
  private readonly cells = new Uint8Array(this.room);
  private readonly arriving = new Uint8Array(this.room);
  private readonly leaving = new Uint8Array(this.room);
  private readonly fates = new Uint8Array(this.room);
  /** For each arrival, where those of its tick begin and end. */
  private readonly tickStart = new Int32Array(this.room);
  private readonly tickEnd = new Int32Array(this.room);
  private readonly placeOf = new Int32Array(this.geometry.rowOf.length);
  private used = 0;

  start(cell: number): boolean {
    const { state, used } = this;
    if (state.water(cell) === 0 && !(state.canMakeDrop(cell) && state.makeDrop(cell))) return false;
    this.cells[used] = cell;
    this.arriving[used] = this.leaving[used] = 0;
    this.fates[used] = FLEW_ON;
    this.tickStart[used] = used;
    this.tickEnd[used] = used + 1;
    return this.burst(cell, this.missing(cell), used);
  }

  protected launch(_cell: number, flying: number, place: number): boolean {
    this.leaving[place] = flying;
    return this.decide(place + 1, this.tickStart[place], this.tickEnd[place]);
  }

  private decide(place: number, start: number, end: number): boolean {
    const { state, cells, arriving, leaving, fates } = this;
    while (start < end) {
      for (; place < end; place++) {
        this.steps++;
        const cell = cells[place];
        const mark = state.mark;
        if (state.water(cell) === 0) {
          if (state.canMakeDrop(cell)) {
            if (state.makeDrop(cell) && this.decide(place, start, end)) return true;
            state.rewind(mark);
            state.keepEmpty(cell);
          }
          fates[place] = FLEW_ON;
          leaving[place] = arriving[place];
          continue;
        }
        const droplets = DROPLETS_IN[arriving[place]];
        const missing = this.missing(cell) - droplets;
        fates[place] = missing > 0 ? TOPPED_UP : FLEW_ON;
        if (missing <= 0) return (missing === 0 || state.waste(-missing)) && this.burst(cell, 0, place);
        if (end - start > 1 && missing <= state.spare) {
          if (this.burst(cell, missing, place)) return true;
          state.rewind(mark);
        }
        state.pour(cell, droplets);
        fates[place] = ABSORBED;
        leaving[place] = 0;
      }
      if (this.isLoneTopUp(start, end)) return false;
      end = this.advance(start, end);
      if (end < 0) return false;
      start = place;
    }
    const used = this.used;
    this.used = end;
    const cleared = this.settled();
    this.used = used;
    return cleared;
  }

  /** A top-up in a tick that absorbs all else is the same as a chain of its own afterwards, which is tried too. */
  private isLoneTopUp(start: number, end: number): boolean {
    let topUps = 0;
    for (let place = start; place < end; place++) {
      if (this.fates[place] === FLEW_ON) return false;
      if (this.fates[place] === TOPPED_UP) topUps++;
    }
    return topUps === 1;
  }

  /** Moves a tick's droplets on. Returns where the next tick's arrivals end, or -1 if too many spilled. */
  private advance(start: number, end: number): number {
    const { cells, arriving, placeOf } = this;
    const { ahead, lineOf } = this.geometry;
    let top = end;
    for (let place = start; place < end; place++) {
      for (let flying = this.leaving[place]; flying !== 0; flying &= flying - 1) {
        const bit = flying & -flying;
        const droplet = cells[place] * 4 + 31 - Math.clz32(bit);
        const cell = ahead[droplet];
        if (cell === OFF_BOARD) {
          if (!this.state.spill(lineOf[droplet])) return -1;
        } else if (placeOf[cell] >= end && placeOf[cell] < top && cells[placeOf[cell]] === cell) {
          arriving[placeOf[cell]] |= bit;
        } else {
          placeOf[cell] = top;
          cells[top] = cell;
          arriving[top++] = bit;
        }
      }
    }
    for (let place = end; place < top; place++) {
      this.tickStart[place] = end;
      this.tickEnd[place] = top;
    }
    return top;
  }
}
