/**
 * Shares the total of mines among the regions and the cells that touch no number. Regions are multiplied
 * together in a balanced tree, and the weight of the rest of the board is handed back down it.
 */
import { oddsFrom, type Ways } from "./paths.ts";
import { Wide } from "./wide.ts";

export interface Shares {
  /** How many arrangements fit, over the whole board. */
  readonly arrangements: Wide;
  /** For each region and each of its numbers of mines, the chance of any one such arrangement of it. */
  readonly weights: number[][];
  /** The odds of a cell that touches no number. */
  readonly outsideOdds: number;
}

/** `counts[extra]` arrangements hold `extra` mines more than the fewest. */
interface Product {
  readonly counts: Wide[];
  readonly halves?: [Product, Product];
}

/** Nothing, if the total cannot be met. */
export function shareMines(regions: readonly Ways[], outside: number, mines: number): Shares | undefined {
  const spare = regions.reduce((rest, { fewest }) => rest - fewest, mines);
  const product = productOf(regions, 0, regions.length);
  const worth = outsideWays(outside, spare, product.counts.length);
  const arrangements = new Wide(0);
  const mined = new Wide(0);
  const clear = new Wide(0);
  product.counts.forEach((count, extra) => {
    if (worth[extra].digits === 0) return;
    arrangements.addProduct(count, worth[extra]);
    mined.addProduct(count, worth[extra].times(spare - extra));
    clear.addProduct(count, worth[extra].times(outside - spare + extra));
  });
  if (arrangements.digits === 0) return undefined;
  const weights: number[][] = [];
  if (regions.length > 0) handDown(product, worth, arrangements, weights);
  return { arrangements, weights, outsideOdds: oddsFrom(mined.over(arrangements), clear.over(arrangements)) };
}

function zeros(length: number): Wide[] {
  const values: Wide[] = [];
  while (values.length < length) values.push(new Wide(0));
  return values;
}

function productOf(regions: readonly Ways[], first: number, end: number): Product {
  if (end === first) return { counts: [new Wide(1)] };
  if (end === first + 1) return { counts: regions[first].counts.map((count) => new Wide(count)) };
  const middle = (first + end) >> 1;
  const left = productOf(regions, first, middle);
  const right = productOf(regions, middle, end);
  const counts = zeros(left.counts.length + right.counts.length - 1);
  for (let a = 0; a < left.counts.length; a++) {
    for (let b = 0; b < right.counts.length; b++) counts[a + b].addProduct(left.counts[a], right.counts[b]);
  }
  return { counts, halves: [left, right] };
}

function handDown({ counts, halves }: Product, worth: Wide[], whole: Wide, weights: number[][]): void {
  if (!halves) {
    weights.push(worth.map((value, extra) => (counts[extra].digits === 0 ? 0 : value.over(whole))));
    return;
  }
  for (let side = 0; side < 2; side++) {
    const other = halves[1 - side].counts;
    const own = zeros(halves[side].counts.length);
    for (let a = 0; a < own.length; a++) {
      for (let b = 0; b < other.length; b++) own[a].addProduct(other[b], worth[a + b]);
    }
    handDown(halves[side], own, whole, weights);
  }
}

/** The ways to lay `spare`, `spare - 1`, … mines on the outside cells. */
function outsideWays(outside: number, spare: number, length: number): Wide[] {
  const ways = zeros(length);
  const most = Math.min(spare, outside);
  const fewest = Math.max(0, spare - length + 1);
  if (fewest > most) return ways;
  let count = factorial(outside)
    .dividedBy(factorial(most))
    .dividedBy(factorial(outside - most));
  for (let mines = most; mines >= fewest; mines--) {
    ways[spare - mines] = count;
    count = count.times(mines / (outside - mines + 1));
  }
  return ways;
}

const factorials = [new Wide(1)];

function factorial(of: number): Wide {
  for (let next = factorials.length; next <= of; next++) factorials.push(factorials[next - 1].times(next));
  return factorials[of];
}
