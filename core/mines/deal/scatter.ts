import { neighbours } from "../../grid.ts";
import type { Random } from "../../random.ts";
import type { Layout, Size } from "../board.ts";

/** The cells that a deal keeps free of mines: the start, and for an opening its neighbours, given room. */
export function sparedCells(size: Size, start: number, deal: "safe" | "opening"): number[] {
  const opening = [start, ...neighbours(size, start)];
  return deal === "opening" && size.mines + opening.length <= size.width * size.height ? opening : [start];
}

/** Lays the mines on the cells that the deal does not spare, every layout equally likely. */
export function scatter(size: Size, start: number, deal: "safe" | "opening", random: Random): Layout {
  const { width, height } = size;
  const spared = sparedCells(size, start, deal);
  const cells = new Uint8Array(width * height);
  let room = cells.length - spared.length;
  for (let cell = 0, left = size.mines; left > 0; cell++) {
    if (!spared.includes(cell) && random(room--) < left) {
      cells[cell] = 1;
      left--;
    }
  }
  return { width, height, cells };
}
