import { execFileSync } from "node:child_process";
import { PRESETS, type Size } from "../core/mines/board.ts";
import { requireProgram } from "../scripts/system-packages.ts";

const TRIAL_BOARDS = 20;
const MEASURE_MS = 1500;
const START_UPS = 5;

const measured = new Map<string, number>();

/** Wall time of one native run, which must print a board for each one asked of it. */
function generateMs({ width, height, mines }: Size, boards: number): number {
  const program = requireProgram("sgt-mines");
  const began = performance.now();
  const output = execFileSync(program, ["--generate", `${boards}`, `${width}x${height}n${mines}`], {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  const elapsed = performance.now() - began;
  // A dealt board is its start and its mines in hex. One put off until the first click has only a seed.
  const dealt = new RegExp(`^${width}x${height}:\\d+,\\d+,m[0-9a-f]{${Math.ceil((width * height) / 4)}}$`);
  const printed = output.split("\n").filter((line) => dealt.test(line)).length;
  if (printed !== boards) throw new Error(`sgt-mines printed ${printed} boards instead of ${boards}.`);
  return elapsed;
}

function measure(size: Size): number {
  const startUp = Math.min(
    ...Array.from({ length: START_UPS }, () => generateMs({ width: 4, height: 4, mines: 1 }, 1)),
  );
  const boards = Math.ceil((MEASURE_MS * TRIAL_BOARDS) / generateMs(size, TRIAL_BOARDS));
  return (generateMs(size, boards) - startUp) / boards;
}

/** Mean milliseconds that Simon Tatham's native generator takes for a no-guess board, less its start-up. */
export function tathamMs(size: Size): number {
  const key = `${size.width}x${size.height}n${size.mines}`;
  const ms = measured.get(key) ?? measure(size);
  measured.set(key, ms);
  return ms;
}

/** T, the unit of the speed targets: Tatham's time for an Expert board. */
export const yardstick = (): number => tathamMs(PRESETS.expert);
