import { neighbours } from "../grid.ts";
import type { Layout } from "./board.ts";

/** For each cell, how many of its neighbours are mines. */
export function countsOf(layout: Layout): Uint8Array {
  const counts = new Uint8Array(layout.cells.length);
  layout.cells.forEach((mine, cell) => {
    if (mine) for (const near of neighbours(layout, cell)) counts[near]++;
  });
  return counts;
}
