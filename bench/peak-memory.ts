// Prints the most bytes of heap and buffers seen during one job, given as JSON: a size to deal, or rules to solve by.
import type { RuleSet } from "../core/drops/board.ts";
import { solveBoard } from "../core/drops/solve.ts";
import type { Size } from "../core/mines/board.ts";
import { generate } from "../core/mines/generate.ts";
import { seededRandom } from "../core/random.ts";

const DEALS = 200;

let peak = 0;
function look(): void {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  peak = Math.max(peak, heapUsed + arrayBuffers);
}

const job: Size | RuleSet = JSON.parse(process.argv[2]);
if (typeof job === "string") {
  // The largest board there is, which spends the whole budget.
  const random = seededRandom("largest");
  const board = { width: 12, height: 12, cells: Uint8Array.from({ length: 144 }, () => random(4)) };
  solveBoard(board, job, { onProgress: look });
} else {
  for (let round = 0; round < DEALS; round++) {
    generate({ ...job, start: [0, 0], seed: `${round}` });
    look();
  }
}
console.log(`${peak}`);
