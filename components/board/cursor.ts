import { cellAt, type Grid } from "../../core/grid.ts";

/** Where a key takes the cursor, or undefined for a key that does not move it. */
export function cursorAfter(
  grid: Grid,
  cursor: number,
  { key, ctrlKey, metaKey }: KeyboardEvent,
): number | undefined {
  const [row, column] = cellAt(grid, cursor);
  const [bottom, right] = [grid.height - 1, grid.width - 1];
  const toCorner = ctrlKey || metaKey;
  const target = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, bottom), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, right)],
    Home: [toCorner ? 0 : row, 0],
    End: [toCorner ? bottom : row, right],
    PageUp: [0, column],
    PageDown: [bottom, column],
  }[key];
  return target && target[0] * grid.width + target[1];
}
