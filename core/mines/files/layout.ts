import type { Grid } from "../../grid.ts";
import { type Layout, MAX_SIDE } from "../board.ts";
import type { ByteReader } from "./bytes.ts";
import { refuse } from "./fault.ts";

export const minesIn = ({ cells }: Layout): number => cells.reduce((sum, mine) => sum + mine, 0);

/** Comes before anything is allocated for a size that a file states. */
export function checkSize({ width, height }: Grid): void {
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE)
    refuse("boardSize", { width, height });
}

export function checkMines(layout: Layout, expected?: number): Layout {
  const found = minesIn(layout);
  if (expected !== undefined && found !== expected) refuse("mineCount", { found, expected });
  if (found === 0) refuse("noMines");
  if (found === layout.cells.length) refuse("noSafeCell");
  return layout;
}

/** The order of a mine's two bytes in a list. A 1 says that they count from 1. */
type MineOrder = "xy" | "xy1" | "yx1";

export function readMineList(reader: ByteReader, grid: Grid, count: number, order: MineOrder): Layout {
  checkSize(grid);
  const { width, height } = grid;
  const list = reader.take(2 * count);
  const cells = new Uint8Array(width * height);
  for (let at = 0; at < list.length; at += 2) {
    const pair = [list[at], list[at + 1]].map((place) => (order === "xy" ? place : place - 1));
    const [x, y] = order === "yx1" ? pair.reverse() : pair;
    const place = { row: y + 1, column: x + 1 };
    if (x < 0 || y < 0 || x >= width || y >= height) refuse("mineOutside", place);
    if (cells[y * width + x]) refuse("mineTwice", place);
    cells[y * width + x] = 1;
  }
  return checkMines({ width, height, cells });
}
