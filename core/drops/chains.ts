// Every chain that a burst can start, for the exact search.
//
// A click that bursts nothing can be put off until just before the chain in which it matters. So such clicks
// are decided late: as a droplet reaches a cell, the search asks whether that cell "had been" topped up so as
// to burst now or, if it is empty, had been given a drop. Each method plays on from its moment, depth first,
// and returns true as soon as the board is cleared. After a false, the caller rewinds the ledger.
import { FULL, type Lanes, OFF_BOARD, several } from "./lanes.ts";
import type { Ledger } from "./ledger.ts";

export abstract class Chains {
  steps = 0;
  protected readonly ledger: Ledger;
  protected readonly lanes: Lanes;
  protected readonly settled: () => boolean;
  protected readonly budget: number;

  constructor(ledger: Ledger, lanes: Lanes, budget: number, settled: () => boolean) {
    this.ledger = ledger;
    this.lanes = lanes;
    this.budget = budget;
    this.settled = settled;
  }

  /** Clicks a cell until it bursts. */
  abstract start(cell: number): boolean;

  /** Plays on from a burst. `flying` has a bit for each direction whose droplet may still land. */
  protected abstract launch(cell: number, flying: number, moment: number): boolean;

  /** Bursts a drop that is `missing` units short. `moment` is the rule set's own note of where the chain is. */
  protected burst(cell: number, missing: number, moment: number): boolean {
    const { ledger } = this;
    if (++this.steps > this.budget || missing > ledger.spare) return false;
    if (ledger.slack < 2 && this.endsLine(cell * 4) + this.endsLine(cell * 4 + 2) > ledger.slack)
      return false;
    if (missing > 0) ledger.pay(cell, missing);
    ledger.burst(cell);
    return this.release(cell, 0, 0, moment);
  }

  protected missing(cell: number): number {
    return FULL - this.ledger.water(cell);
  }

  /** 1 if this droplet's drop ends a line of three or more, so that its burst costs a spill or a new drop. */
  private endsLine(droplet: number): number {
    const { lineOf, path } = this.lanes;
    const drops = this.ledger.dropsIn(lineOf[droplet]);
    const before = drops & path[droplet];
    const after = drops & path[droplet + 1];
    return (before === 0 || after === 0) && several(before | after) ? 1 : 0;
  }

  /** Settles at once the fate of each droplet with no drop before it, since a loss prunes best when early. */
  private release(cell: number, first: number, flying: number, moment: number): boolean {
    const { ledger } = this;
    const { ahead, lineOf, path } = this.lanes;
    for (let direction = first; direction < 4; direction++) {
      const droplet = cell * 4 + direction;
      if ((ledger.dropsIn(lineOf[droplet]) & path[droplet]) !== 0) {
        flying |= 1 << direction;
        continue;
      }
      for (
        let gap = ahead[droplet];
        gap !== OFF_BOARD && ledger.slack > 0;
        gap = ahead[gap * 4 + direction]
      ) {
        if (!ledger.canMakeDrop(gap)) continue;
        const mark = ledger.mark;
        if (ledger.makeDrop(gap) && this.release(cell, direction + 1, flying | (1 << direction), moment)) {
          return true;
        }
        ledger.rewind(mark);
        ledger.keepEmpty(gap);
      }
      if (!ledger.spill(lineOf[droplet])) return false;
    }
    return this.launch(cell, flying, moment);
  }
}
