/**
 * Complete logic, for where the rules of one and two numbers stall.
 *
 * A covered cell is provably safe just when no rival layout, one that fits all the numbers and the count
 * of mines, has a mine on it. The dealer knows the true layout, and rivals mostly differ from it in a few
 * cells. So the search puts a mine on the cell, then flips further cells only to mend a number, or the
 * count, that has gone wrong. It tries every such mend, so finding none is a proof.
 */
import { BIT_COUNT, type Field, lowestBit, OPEN, UNKNOWN } from "./field.ts";

/** "tangled": the steps ran out before either answer. */
export type Finding = "settled" | "stuck" | "tangled";

export class Rivals {
  /** Steps taken so far, over all positions. */
  steps = 0;

  private readonly field: Field;
  /** Unknown spots beside a number. The rest, the interior, are all alike to the player. */
  private readonly frontier: Int16Array;
  private frontierCount = 0;
  private interiorMines = 0;
  private interiorSafe = 0;
  /** Spots that differ in some rival. */
  private readonly doubtful: Uint8Array;
  /**
   * Spots whose content the rival under construction has fixed, in order, and as marks.
   * While fixed, a spot is also left out of the field's masks of unknown neighbours.
   */
  private readonly trail: Int16Array;
  private trailCount = 0;
  private readonly fixed: Uint8Array;
  /** By how much the rival overshoots each number. */
  private readonly excess: Int8Array;
  /** Numbers that a flip has put wrong, oldest first; some are since mended. */
  private readonly upset: Int16Array;
  private mostAdded = 0;
  private stepLimit = 0;

  constructor(field: Field) {
    const area = field.state.length;
    this.field = field;
    this.frontier = new Int16Array(area);
    this.doubtful = new Uint8Array(area);
    this.trail = new Int16Array(area);
    this.fixed = new Uint8Array(area);
    this.excess = new Int8Array(area);
    this.upset = new Int16Array(8 * area);
  }

  /** Opens a provably safe cell, if there is one. */
  settleSafeCell(budget: number): Finding {
    const { field, frontier, doubtful } = this;
    this.stepLimit = this.steps + budget;
    const interiorSpot = this.survey();
    this.mostAdded = this.interiorMines;
    for (let place = 0; place < this.frontierCount; place++) {
      const spot = frontier[place];
      if (field.mine[spot] || doubtful[spot]) continue;
      const hasRival = this.tryFlip(spot, 0, 0);
      this.release(0);
      if (!hasRival) return this.conclude(spot);
    }
    if (this.interiorMines > 0 || this.interiorSafe === 0) return "stuck";
    // A mine can reach an empty interior only if the frontier can do with fewer.
    this.mostAdded = -1;
    return this.mend(0, 0) ? "stuck" : this.conclude(interiorSpot);
  }

  private conclude(spot: number): Finding {
    if (this.steps > this.stepLimit) return "tangled";
    this.field.settle(spot);
    return "settled";
  }

  /** Lists the frontier and counts the interior. Returns a spot of the interior, if it has any. */
  private survey(): number {
    const { spots, state, around, mine } = this.field;
    let interiorSpot = 0;
    this.frontierCount = 0;
    this.interiorMines = 0;
    this.interiorSafe = 0;
    this.doubtful.fill(0);
    for (let cell = 0; cell < spots.length; cell++) {
      const spot = spots[cell];
      if (state[spot] !== UNKNOWN) continue;
      let bit = 0;
      while (bit < 8 && state[spot + around[bit]] < OPEN) bit++;
      if (bit < 8) {
        this.frontier[this.frontierCount++] = spot;
      } else {
        interiorSpot = spot;
        this.interiorMines += mine[spot];
        this.interiorSafe += 1 - mine[spot];
      }
    }
    return interiorSpot;
  }

  /** Is there a rival with this spot flipped? Leaves the spot fixed at its true content. */
  private tryFlip(spot: number, upsetCount: number, added: number): boolean {
    const { field, excess, upset } = this;
    const { around, state } = field;
    const change = field.mine[spot] ? -1 : 1;
    this.trail[this.trailCount++] = spot;
    this.fixed[spot] = 1;
    field.toggleAround(field.unknownAround, spot);
    let count = upsetCount;
    for (let bit = 0; bit < 8; bit++) {
      const near = spot + around[bit];
      if (excess[near] === 0 && state[near] >= OPEN) upset[count++] = near;
      excess[near] += change;
    }
    const found = this.mend(count, added + change);
    for (let bit = 0; bit < 8; bit++) excess[spot + around[bit]] -= change;
    if (found) this.doubtful[spot] = 1;
    return found;
  }

  /** Can the flips so far, which add `added` mines to the frontier, be completed to a rival? */
  private mend(upsetCount: number, added: number): boolean {
    if (++this.steps > this.stepLimit) return false;
    const { excess, upset } = this;
    const { around, unknownAround, minedAround } = this.field;
    let tightest = 0;
    let choices = 0;
    let leastSlack = 8;
    for (let place = 0; place < upsetCount; place++) {
      const number = upset[place];
      const over = excess[number];
      if (over === 0) continue;
      const mends = unknownAround[number] & (over > 0 ? minedAround[number] : ~minedAround[number]);
      const slack = BIT_COUNT[mends] - Math.abs(over);
      if (slack < 0) return false;
      if (slack < leastSlack) {
        leastSlack = slack;
        tightest = number;
        choices = mends;
      }
    }
    if (choices === 0) return this.mendCount(upsetCount, added);
    const mark = this.trailCount;
    let found = false;
    for (; choices !== 0 && !found; choices &= choices - 1) {
      found = this.tryFlip(tightest + around[lowestBit(choices)], upsetCount, added);
    }
    this.release(mark);
    return found;
  }

  /** The numbers all fit. The interior makes up the count if it can; else the frontier must. */
  private mendCount(upsetCount: number, added: number): boolean {
    if (added <= this.mostAdded && -added <= this.interiorSafe) return true;
    const wanted = added > this.mostAdded ? 1 : 0;
    const mark = this.trailCount;
    let found = false;
    for (let place = 0; place < this.frontierCount && !found; place++) {
      const spot = this.frontier[place];
      if (!this.fixed[spot] && this.field.mine[spot] === wanted) {
        found = this.tryFlip(spot, upsetCount, added);
      }
    }
    this.release(mark);
    return found;
  }

  private release(mark: number): void {
    while (this.trailCount > mark) {
      const spot = this.trail[--this.trailCount];
      this.fixed[spot] = 0;
      this.field.toggleAround(this.field.unknownAround, spot);
    }
  }
}
