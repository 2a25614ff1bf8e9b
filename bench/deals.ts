import type { Cell } from "../core/grid.ts";
import { PRESETS, type Size } from "../core/mines/board.ts";
import { generate, metrics } from "../core/mines/generate.ts";
import { seededRandom } from "../core/random.ts";
import { printTable } from "./table.ts";
import { tathamMs } from "./tatham.ts";

const WARM_UP_MS = 300;

const TARGETS: readonly [size: Size, timesFaster: number][] = [
  [PRESETS.beginner, 3],
  [PRESETS.intermediate, 3],
  [PRESETS.expert, 3],
  [{ width: 30, height: 16, mines: 130 }, 3],
  [{ width: 30, height: 16, mines: 170 }, 6],
];

const GROWTH: readonly Size[] = [
  PRESETS.expert,
  { width: 40, height: 30, mines: 248 },
  { width: 50, height: 50, mines: 516 },
  { width: 70, height: 70, mines: 1011 },
  { width: 100, height: 100, mines: 2063 },
];

const nameOf = ({ width, height, mines }: Size): string => `${width}×${height}/${mines}`;

/** Like Tatham's generator, each deal starts from a random cell. */
function dealer(size: Size): () => string[] {
  const random = seededRandom(nameOf(size));
  let round = 0;
  return () => {
    const start: Cell = [random(size.height), random(size.width)];
    return generate({ ...size, start, seed: `deal ${round++}`, deal: "no-guess" });
  };
}

function meanMs(work: () => unknown, duration: number): number {
  const began = performance.now();
  let rounds = 0;
  for (; performance.now() - began < duration; rounds++) work();
  return (performance.now() - began) / rounds;
}

function dealMs(size: Size, duration: number): number {
  const deal = dealer(size);
  meanMs(deal, WARM_UP_MS);
  return meanMs(deal, duration);
}

function printSpeed(duration: number): void {
  const rows = TARGETS.map(([size, timesFaster]) => {
    const theirs = tathamMs(size);
    const ours = dealMs(size, duration);
    return {
      Board: nameOf(size),
      "Ours, ms": ours,
      "Tatham, ms": theirs,
      Ratio: `1/${(theirs / ours).toFixed(1)}`,
      Target: `1/${timesFaster}`,
      Met: ours * timesFaster <= theirs ? "yes" : "NO",
    };
  });
  printTable("No-guess deal, mean", rows);
}

function printGrowth(duration: number): void {
  const rows = GROWTH.map((size) => {
    const ms = dealMs(size, duration);
    return { Board: nameOf(size), "Mean, ms": ms, "Per cell, µs": (1000 * ms) / (size.width * size.height) };
  });
  printTable("No-guess deal at Expert's density, by size", rows);
}

function printBbbv(deals: number): void {
  const deal = dealer(PRESETS.expert);
  const values = Array.from({ length: deals }, () => metrics(deal()).bbbv);
  const mean = values.reduce((sum, value) => sum + value) / deals;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (deals - 1);
  const margin = 1.96 * Math.sqrt(variance / deals);
  printTable("3BV of no-guess Expert boards", [
    {
      Deals: deals,
      "Mean, with 95% interval": `${mean.toFixed(1)} ± ${margin.toFixed(1)}`,
      Expected: "about 170",
    },
  ]);
}

export async function run({ long }: { long: boolean }): Promise<void> {
  const duration = long ? 5000 : 700;
  printSpeed(duration);
  printGrowth(duration);
  printBbbv(long ? 20_000 : 2000);
}
