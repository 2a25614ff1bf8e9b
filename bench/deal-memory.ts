// Prints the most bytes of heap and buffers seen between the deals of one size, which is given as JSON.
import type { Size } from "../core/mines/board.ts";
import { generate } from "../core/mines/generate.ts";

const DEALS = 200;

const size: Size = JSON.parse(process.argv[2]);
let peak = 0;
for (let round = 0; round < DEALS; round++) {
  generate({ ...size, start: [0, 0], seed: `${round}` });
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  peak = Math.max(peak, heapUsed + arrayBuffers);
}
console.log(`${peak}`);
