import { cellAt, type Grid } from "../../grid.ts";

/** The square of the distance between two cells. */
export function distanceBetween(grid: Grid, from: number, to: number): number {
  const [fromRow, fromColumn] = cellAt(grid, from);
  const [toRow, toColumn] = cellAt(grid, to);
  return (fromRow - toRow) ** 2 + (fromColumn - toColumn) ** 2;
}

export function nearestFirst(grid: Grid, cells: readonly number[], near: number): number[] {
  return cells.toSorted((a, b) => distanceBetween(grid, near, a) - distanceBetween(grid, near, b) || a - b);
}
