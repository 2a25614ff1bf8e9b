// Every chain that a burst can start, for the exact search.
//
// A click that bursts nothing can be put off until just before the chain in which it matters. So such clicks
// are decided late: as a droplet reaches a cell, the search asks whether that cell "had been" topped up so as
// to burst now or, if it is empty, had been given a drop. Each method plays on from its moment, depth first,
// and returns true as soon as the board is cleared. After a false, the caller rewinds the state.
import { OFF_BOARD } from "./cascade.ts";
import { FULL, type Geometry, several } from "./geometry.ts";
import type { SearchState } from "./search-state.ts";

export abstract class Chains {
  steps = 0;
  protected readonly state: SearchState;
  protected readonly geometry: Geometry;
  protected readonly settled: () => boolean;
  protected readonly budget: number;

  constructor(state: SearchState, geometry: Geometry, budget: number, settled: () => boolean) {
    this.state = state;
    this.geometry = geometry;
    this.budget = budget;
    this.settled = settled;
  }

  /** Clicks a cell until it bursts. */
  abstract start(cell: number): boolean;

  /** Plays on from a burst. `flying` has a bit for each direction whose droplet may still land. */
  protected abstract launch(cell: number, flying: number, moment: number): boolean;

  /** Bursts a drop that is `missing` units short. `moment` is the rule set's own note of where the chain is. */
  protected burst(cell: number, missing: number, moment: number): boolean {
    const { state } = this;
    if (++this.steps > this.budget || missing > state.spare) return false;
    if (state.slack < 2 && this.endsLine(cell * 4) + this.endsLine(cell * 4 + 2) > state.slack) return false;
    if (missing > 0) state.pay(cell, missing);
    state.burst(cell);
    return this.release(cell, 0, 0, moment);
  }

  protected missing(cell: number): number {
    return FULL - this.state.water(cell);
  }

  /** 1 if this droplet's drop ends a line of three or more, so that its burst costs a spill or a new drop. */
  private endsLine(droplet: number): number {
    const { lineOf, path } = this.geometry;
    const drops = this.state.dropsIn(lineOf[droplet]);
    const before = drops & path[droplet];
    const after = drops & path[droplet + 1];
    return (before === 0 || after === 0) && several(before | after) ? 1 : 0;
  }

  /** Settles at once the fate of each droplet with no drop before it, since a loss prunes best when early. */
  private release(cell: number, first: number, flying: number, moment: number): boolean {
    const { state } = this;
    const { ahead, lineOf, path } = this.geometry;
    for (let direction = first; direction < 4; direction++) {
      const droplet = cell * 4 + direction;
      if ((state.dropsIn(lineOf[droplet]) & path[droplet]) !== 0) {
        flying |= 1 << direction;
        continue;
      }
      for (let gap = ahead[droplet]; gap !== OFF_BOARD && state.slack > 0; gap = ahead[gap * 4 + direction]) {
        if (!state.canMakeDrop(gap)) continue;
        const mark = state.mark;
        if (state.makeDrop(gap) && this.release(cell, direction + 1, flying | (1 << direction), moment)) {
          return true;
        }
        state.rewind(mark);
        state.keepEmpty(gap);
      }
      if (!state.spill(lineOf[droplet])) return false;
    }
    return this.launch(cell, flying, moment);
  }
}
