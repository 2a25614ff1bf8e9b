import { OFF_BOARD } from "./cascade.ts";
import { Chains } from "./chains.ts";

const NONE = -1;

/** Instant chains. The moment is the top of a linked stack of the droplets that wait for their turn. */
export class InstantChains extends Chains {
  private readonly waiting = new Int32Array(this.state.mostBursts * 4);
  private readonly below = new Int32Array(this.state.mostBursts * 4);
  private used = 0;

  start(cell: number): boolean {
    // Bursting an empty cell takes five clicks, and four clicks where its droplets land would do the same.
    return this.state.water(cell) > 0 && this.burst(cell, this.missing(cell), NONE);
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
    const { state } = this;
    const { ahead, lineOf } = this.geometry;
    for (; top !== NONE; top = this.below[top]) {
      this.steps++;
      const droplet = this.waiting[top];
      let cell = ahead[droplet];
      for (; cell !== OFF_BOARD && state.water(cell) === 0; cell = ahead[cell * 4 + (droplet & 3)]) {
        if (!state.canMakeDrop(cell)) continue;
        const mark = state.mark;
        if (state.makeDrop(cell) && this.fly(top)) return true;
        state.rewind(mark);
        state.keepEmpty(cell);
      }
      if (cell === OFF_BOARD) {
        if (!state.spill(lineOf[droplet])) return false;
        continue;
      }
      const missing = this.missing(cell) - 1;
      const rest = this.below[top];
      if (missing === 0) return this.burst(cell, 0, rest);
      // With no droplet waiting, a top-up is the same as a chain of its own afterwards.
      if (rest !== NONE) {
        const mark = state.mark;
        if (this.burst(cell, missing, rest)) return true;
        state.rewind(mark);
      }
      state.pour(cell, 1);
    }
    return this.settled();
  }
}
