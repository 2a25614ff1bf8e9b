// A board under search, with its lower bound, where every change can be taken back.
//
// A drop needs 5 units and gives back 4, so the clicks that clear a board are exactly
//   the sum over its drops of (1 - water)  +  drops made in empty cells  +  droplets wasted.
// Each line must waste `leastSpill` droplets, which gives a lower bound. The slack is how far the allowed
// clicks exceed that bound: each new drop and each further wasted droplet uses up one.
// A mine's splashes save a click each, so they count as slack until they miss; a click on a mine uses up one.
import type { Board } from "../rows.ts";
import { type Lines, leastSpill } from "./geometry.ts";
import { isDrop, MINE } from "./pieces.ts";

const SLACK = 0;
const SPENT = 1;
const DROPS = 2;
const CHAIN = 3;
const WATER = 4;
const PLACE_BITS = 10;
/** More than the making and bursting of a drop and the longest flights of its droplets can take. */
const WRITES_PER_BURST = 128;

export class SearchState {
  /** The top-ups and triggers paid for so far, in order. */
  readonly clicks: Uint8Array;
  /** Each burst takes a drop, and each new drop takes a click. */
  readonly mostBursts: number;
  private readonly geometry: Lines;
  private readonly allowed: number;
  /** Four totals; by cell, the water and the last chain that saw it empty; by line, the drops and spill owed. */
  private readonly memory: Int32Array;
  private readonly seenEmpty: number;
  private readonly lineDrops: number;
  private readonly lineOwes: number;
  /** Each overwritten value, packed with its place. */
  private readonly trail: Int32Array;
  /** Pass this to `rewind` to take back all later changes. */
  mark = 0;

  constructor({ cells }: Board, geometry: Lines, allowed: number, splashes = 0) {
    this.geometry = geometry;
    this.allowed = allowed;
    this.clicks = new Uint8Array(allowed);
    this.mostBursts = cells.length + allowed;
    this.seenEmpty = WATER + cells.length;
    this.lineDrops = this.seenEmpty + cells.length;
    this.lineOwes = this.lineDrops + geometry.lines;
    this.memory = new Int32Array(this.lineOwes + geometry.lines);
    // Among mirrors, a droplet may cross every cell twice, and each chain marks those cells anew.
    this.trail = new Int32Array(this.mostBursts * WRITES_PER_BURST + allowed * cells.length);
    this.memory[SLACK] = allowed + splashes;
    cells.forEach((water, cell) => {
      if (isDrop(water)) this.addDrop(cell, water);
      else if (water === MINE) {
        this.write(WATER + cell, MINE);
        this.add(DROPS, 1);
      }
    });
    this.mark = 0;
  }

  get slack(): number {
    return this.memory[SLACK];
  }

  get spent(): number {
    return this.memory[SPENT];
  }

  get spare(): number {
    return this.allowed - this.memory[SPENT];
  }

  /** Mines count too. */
  get drops(): number {
    return this.memory[DROPS];
  }

  water(cell: number): number {
    return this.memory[WATER + cell];
  }

  /** A bit for each of the line's drops. */
  dropsIn(line: number): number {
    return this.memory[this.lineDrops + line];
  }

  rewind(mark: number): void {
    const { memory, trail } = this;
    for (let entry = this.mark - 1; entry >= mark; entry--) {
      memory[trail[entry] & ((1 << PLACE_BITS) - 1)] = trail[entry] >> PLACE_BITS;
    }
    this.mark = mark;
  }

  beginChain(): void {
    this.add(CHAIN, 1);
  }

  /** Pays for clicks on a cell. The caller accounts for their water. */
  pay(cell: number, clicks: number): void {
    const spent = this.memory[SPENT];
    for (let click = 0; click < clicks; click++) this.clicks[spent + click] = cell;
    this.add(SPENT, clicks);
  }

  pour(cell: number, units: number): void {
    this.add(WATER + cell, units);
  }

  burst(cell: number): void {
    this.write(WATER + cell, 0);
    this.toggleDrop(cell);
    this.add(DROPS, -1);
    this.keepEmpty(cell);
  }

  removeMine(cell: number): void {
    this.write(WATER + cell, 0);
    this.add(DROPS, -1);
    this.keepEmpty(cell);
  }

  /** Rules out that a drop was made in this empty cell before the present chain. */
  keepEmpty(cell: number): void {
    if (this.memory[SLACK] > 0) this.write(this.seenEmpty + cell, this.memory[CHAIN]);
  }

  canMakeDrop(cell: number): boolean {
    const { memory } = this;
    return memory[SLACK] > 0 && this.spare > 0 && memory[this.seenEmpty + cell] !== memory[CHAIN];
  }

  /** Clicks an empty cell. Like `spill` and `waste`, it returns whether the slack has held. */
  makeDrop(cell: number): boolean {
    this.pay(cell, 1);
    this.addDrop(cell, 1);
    return this.waste(1);
  }

  /** A droplet leaves the board. That is free while the line owes more than its present drops must spill. */
  spill(line: number): boolean {
    if (this.memory[this.lineOwes + line] <= leastSpill(this.dropsIn(line))) return this.waste(1);
    this.add(this.lineOwes + line, -1);
    return true;
  }

  waste(droplets: number): boolean {
    this.add(SLACK, -droplets);
    return this.memory[SLACK] >= 0;
  }

  private addDrop(cell: number, water: number): void {
    this.write(WATER + cell, water);
    this.toggleDrop(cell);
    this.add(DROPS, 1);
    this.waste(1 - water);
    this.owe(this.geometry.rowOf[cell]);
    this.owe(this.geometry.columnOf[cell]);
  }

  private owe(line: number): void {
    const more = leastSpill(this.dropsIn(line)) - this.memory[this.lineOwes + line];
    if (more <= 0) return;
    this.add(this.lineOwes + line, more);
    this.waste(more);
  }

  private toggleDrop(cell: number): void {
    const { rowOf, columnOf, rowBit, columnBit } = this.geometry;
    const row = rowOf[cell];
    const column = columnOf[cell];
    this.write(this.lineDrops + row, this.dropsIn(row) ^ rowBit[cell]);
    this.write(this.lineDrops + column, this.dropsIn(column) ^ columnBit[cell]);
  }

  private add(place: number, amount: number): void {
    this.write(place, this.memory[place] + amount);
  }

  private write(place: number, value: number): void {
    this.trail[this.mark++] = (this.memory[place] << PLACE_BITS) | place;
    this.memory[place] = value;
  }
}
