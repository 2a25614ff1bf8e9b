/**
 * Complete logic, for where the rules of one and two numbers stall.
 *
 * A covered cell is provably safe just when no alternative layout, one that fits all the numbers and the count
 * of mines, has a mine on it. The dealer knows the true layout, and alternatives mostly differ from it in a few
 * cells. So the search puts a mine on the cell, then flips further cells only to fix a number, or the
 * count, that has gone wrong. It tries every such fix, so finding none is a proof.
 */
import { BIT_COUNT, type Field, lowestBit, OPEN, UNKNOWN } from "./field.ts";

/** "tangled": the steps ran out before either answer. */
export type Finding = "settled" | "stuck" | "tangled";

export class Alternatives {
  /** Steps taken so far, over all positions. */
  steps = 0;

  private readonly field: Field;
  /** Unknown spots beside a number. The rest, the interior, are all alike to the player. */
  private readonly frontier: Int16Array;
  private frontierCount = 0;
  private interiorMines = 0;
  private interiorSafe = 0;
  /** Spots that differ in some alternative. */
  private readonly uncertain: Uint8Array;
  /**
   * Spots whose content the alternative under construction has fixed, in order, and as marks.
   * While fixed, a spot is also left out of the field's masks of unknown neighbours.
   */
  private readonly trail: Int16Array;
  private trailCount = 0;
  private readonly fixed: Uint8Array;
  /** By how much the alternative overshoots each number. */
  private readonly excess: Int8Array;
  /** Numbers that a flip has put wrong, oldest first; some are right again. */
  private readonly broken: Int16Array;
  /** How many mines an alternative may add to the frontier, with the interior making up the total. */
  private leastAdded = 0;
  private mostAdded = 0;
  private stepLimit = 0;

  constructor(field: Field) {
    const area = field.state.length;
    this.field = field;
    this.frontier = new Int16Array(area);
    this.uncertain = new Uint8Array(area);
    this.trail = new Int16Array(area);
    this.fixed = new Uint8Array(area);
    this.excess = new Int8Array(area);
    this.broken = new Int16Array(8 * area);
  }

  /** Opens a provably safe cell, if there is one. */
  settleSafeCell(budget: number): Finding {
    const { field, frontier, uncertain } = this;
    this.stepLimit = this.steps + budget;
    const interiorSpot = this.listFrontier();
    for (let place = 0; place < this.frontierCount; place++) {
      const spot = frontier[place];
      if (field.mine[spot] || uncertain[spot]) continue;
      const hasAlternative = this.tryFlip(spot, 0, 0);
      this.release(0);
      if (!hasAlternative) return this.conclude(spot);
    }
    if (this.interiorMines > 0 || this.interiorSafe === 0) return "stuck";
    // A mine can reach an empty interior only if the frontier can do with fewer.
    this.mostAdded = -1;
    return this.fixNumbers(0, 0) ? "stuck" : this.conclude(interiorSpot);
  }

  /** Every unknown spot that is certain, mines included. Nothing, if the steps ran out. */
  certainSpots(budget: number): number[] | undefined {
    const { field, frontier, uncertain } = this;
    this.stepLimit = this.steps + budget;
    this.listFrontier();
    const certain: number[] = [];
    for (let place = 0; place < this.frontierCount; place++) {
      const spot = frontier[place];
      if (uncertain[spot]) continue;
      if (!this.tryFlip(spot, 0, 0)) certain.push(spot);
      this.release(0);
    }
    // An interior that is all safe, or all mines, is certain unless the frontier can trade a mine with it.
    if ((this.interiorMines === 0) !== (this.interiorSafe === 0)) {
      if (this.interiorMines === 0) this.mostAdded = -1;
      else this.leastAdded = 1;
      if (!this.fixNumbers(0, 0)) {
        const onFrontier = new Set(frontier.subarray(0, this.frontierCount));
        certain.push(...field.spots.filter((spot) => field.state[spot] === UNKNOWN && !onFrontier.has(spot)));
      }
    }
    return this.steps > this.stepLimit ? undefined : certain;
  }

  private conclude(spot: number): Finding {
    if (this.steps > this.stepLimit) return "tangled";
    this.field.settle(spot);
    return "settled";
  }

  /** Lists the frontier and counts the interior. Returns a spot of the interior, if it has any. */
  private listFrontier(): number {
    const { spots, state, around, mine } = this.field;
    let interiorSpot = 0;
    this.frontierCount = 0;
    this.interiorMines = 0;
    this.interiorSafe = 0;
    this.uncertain.fill(0);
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
    this.leastAdded = -this.interiorSafe;
    this.mostAdded = this.interiorMines;
    return interiorSpot;
  }

  /** Is there an alternative with this spot flipped? Leaves the spot fixed at its true content. */
  private tryFlip(spot: number, brokenCount: number, added: number): boolean {
    const { field, excess, broken } = this;
    const { around, state } = field;
    const change = field.mine[spot] ? -1 : 1;
    this.trail[this.trailCount++] = spot;
    this.fixed[spot] = 1;
    field.toggleAround(field.unknownAround, spot);
    let count = brokenCount;
    for (let bit = 0; bit < 8; bit++) {
      const near = spot + around[bit];
      if (excess[near] === 0 && state[near] >= OPEN) broken[count++] = near;
      excess[near] += change;
    }
    const found = this.fixNumbers(count, added + change);
    for (let bit = 0; bit < 8; bit++) excess[spot + around[bit]] -= change;
    if (found) this.uncertain[spot] = 1;
    return found;
  }

  /** Can the flips so far, which add `added` mines to the frontier, be completed to an alternative? */
  private fixNumbers(brokenCount: number, added: number): boolean {
    if (++this.steps > this.stepLimit) return false;
    const { excess, broken } = this;
    const { around, unknownAround, minedAround } = this.field;
    let tightest = 0;
    let choices = 0;
    let leastSlack = 8;
    for (let place = 0; place < brokenCount; place++) {
      const number = broken[place];
      const over = excess[number];
      if (over === 0) continue;
      const fixes = unknownAround[number] & (over > 0 ? minedAround[number] : ~minedAround[number]);
      const slack = BIT_COUNT[fixes] - Math.abs(over);
      if (slack < 0) return false;
      if (slack < leastSlack) {
        leastSlack = slack;
        tightest = number;
        choices = fixes;
      }
    }
    if (choices === 0) return this.fixCount(brokenCount, added);
    const mark = this.trailCount;
    let found = false;
    for (; choices !== 0 && !found; choices &= choices - 1) {
      found = this.tryFlip(tightest + around[lowestBit(choices)], brokenCount, added);
    }
    this.release(mark);
    return found;
  }

  /** The numbers all fit. The interior makes up the count if it can; else the frontier must. */
  private fixCount(brokenCount: number, added: number): boolean {
    if (added <= this.mostAdded && added >= this.leastAdded) return true;
    const wanted = added > this.mostAdded ? 1 : 0;
    const mark = this.trailCount;
    let found = false;
    for (let place = 0; place < this.frontierCount && !found; place++) {
      const spot = this.frontier[place];
      if (!this.fixed[spot] && this.field.mine[spot] === wanted) {
        found = this.tryFlip(spot, brokenCount, added);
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
