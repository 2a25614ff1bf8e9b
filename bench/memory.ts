import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { PRESETS } from "../core/mines/board.ts";
import { printTable } from "./table.ts";

const JOBS = {
  "Dealing Beginner": PRESETS.beginner,
  "Dealing Intermediate": PRESETS.intermediate,
  "Dealing Expert": PRESETS.expert,
  "Dealing 100×100/2063": { width: 100, height: 100, mines: 2063 },
  "Par on 12×12, Quick": "instant",
  "Par on 12×12, Classic": "flight",
};

/** Each job runs in a fresh process, so that no other's garbage is counted. */
export function run(): void {
  const script = fileURLToPath(new URL("peak-memory.ts", import.meta.url));
  const rows = Object.entries(JOBS).map(([name, job]) => {
    const output = execFileSync(process.execPath, ["--import", "tsx", script, JSON.stringify(job)]);
    return { Job: name, "Peak, MB": Number(output.toString()) / 2 ** 20, "Target, MB": 64 };
  });
  printTable("Heap and buffers of a search, garbage included", rows);
}
