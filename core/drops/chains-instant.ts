import { Chains } from "./chains.ts";
import { OFF_BOARD } from "./lanes.ts";

const NONE = -1;

/** Instant chains. The moment is the top of a linked stack of the droplets that wait for their turn. */
export class InstantChains extends Chains {
  private readonly waiting = new Int32Array(this.ledger.mostBursts * 4);
  private readonly below = new Int32Array(this.ledger.mostBursts * 4);
  private used = 0;

  start(cell: number): boolean {
    // Bursting an empty cell takes five clicks, and four clicks where its droplets land would do the same.
    return this.ledger.water(cell) > 0 && this.burst(cell, this.missing(cell), NONE);
  }

  protected launch(cell: number, flying: number, top: number): boolean {
    const used = this.used;
    for (let direction = 3; direction >= 0; direction--) {
      if ((flying & (1 << direction)) === 0) continue;
      this.waiting[this.used] = cell * 4 + direction;
      this.below[this.used] = top;
      top = this.used++;
    }
    const cleared = this.fly(top);
    this.used = used;
    return cleared;
  }

  private fly(top: number): boolean {
    const { ledger } = this;
    const { ahead, lineOf } = this.lanes;
    for (; top !== NONE; top = this.below[top]) {
      this.steps++;
      const droplet = this.waiting[top];
      let cell = ahead[droplet];
      for (; cell !== OFF_BOARD && ledger.water(cell) === 0; cell = ahead[cell * 4 + (droplet & 3)]) {
        if (!ledger.canMakeDrop(cell)) continue;
        const mark = ledger.mark;
        if (ledger.makeDrop(cell) && this.fly(top)) return true;
        ledger.rewind(mark);
        ledger.keepEmpty(cell);
      }
      if (cell === OFF_BOARD) {
        if (!ledger.spill(lineOf[droplet])) return false;
        continue;
      }
      const missing = this.missing(cell) - 1;
      const rest = this.below[top];
      if (missing === 0) return this.burst(cell, 0, rest);
      // With no droplet waiting, a top-up is the same as a chain of its own afterwards.
      if (rest !== NONE) {
        const mark = ledger.mark;
        if (this.burst(cell, missing, rest)) return true;
        ledger.rewind(mark);
      }
      ledger.pour(cell, 1);
    }
    return this.settled();
  }
}
