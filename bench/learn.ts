import type { Cell } from "../core/grid.ts";
import { PRESETS } from "../core/mines/board.ts";
import { generate } from "../core/mines/generate.ts";
import { drill } from "../core/mines/learn/drill.ts";
import { TECHNIQUES } from "../core/mines/learn/technique.ts";
import { seededRandom } from "../core/random.ts";
import { quantile } from "./quantile.ts";
import { printTable } from "./table.ts";
import { yardstick } from "./tatham.ts";

const DEAL_TARGET = 15;
const DRILL_TARGET = 5;
const DRILLS = 200;
const DIFFERENT_TARGET = 190;

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

function printDeals(deals: number, t: number): void {
  const rows = Object.entries(PRESETS).flatMap(([preset, size]) =>
    (["gentle", "tricky", "fiendish"] as const).map((logic) => {
      const random = seededRandom(preset);
      const deal = (): number => {
        const start: Cell = [random(size.height), random(size.width)];
        return timed(() => generate({ ...size, start, logic, seed: `${random(2 ** 30)}` }));
      };
      Array.from({ length: 5 }, deal);
      const mean = Array.from({ length: deals }, deal).reduce((sum, ms) => sum + ms) / deals;
      const met = mean <= DEAL_TARGET * t ? "yes" : "NO";
      return { Board: preset, Logic: logic, "Mean, ms": mean, T: mean / t, Target: DEAL_TARGET, Met: met };
    }),
  );
  printTable(`Graded deal, mean of ${deals}; T is ${t.toFixed(2)} ms`, rows);
}

function printDrills(t: number): void {
  for (const technique of TECHNIQUES)
    for (let seed = 0; seed < 50; seed++) drill({ technique, seed: `warm ${seed}` });
  const rows = TECHNIQUES.map((technique) => {
    const positions = new Set<string>();
    const times = Array.from({ length: DRILLS }, (_, seed) =>
      timed(() => positions.add(drill({ technique, seed: `${seed}` }).position.join())),
    );
    const p99 = quantile(times, 0.99);
    const isMet = p99 <= DRILL_TARGET * t && positions.size >= DIFFERENT_TARGET;
    return {
      Technique: technique,
      "p99, ms": p99,
      T: p99 / t,
      Different: positions.size,
      Met: isMet ? "yes" : "NO",
    };
  });
  printTable(`${DRILLS} drills; targets: p99 of ${DRILL_TARGET} T, ${DIFFERENT_TARGET} different`, rows);
}

export function run({ long }: { long: boolean }): void {
  const t = yardstick();
  printDeals(long ? 400 : 60, t);
  printDrills(t);
}
