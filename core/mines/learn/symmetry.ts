import type { Board } from "../../rows.ts";

/** The ways to turn and mirror a board. Number 0 leaves it as it is. */
export const SYMMETRIES = 8;

/** The bits of `symmetry` mirror the columns, mirror the rows, and swap the two. */
export function turned({ width, height, cells }: Board, symmetry: number): Board {
  const isSwapped = (symmetry & 4) !== 0;
  const result = new Uint8Array(cells.length);
  cells.forEach((value, cell) => {
    const column = symmetry & 1 ? width - 1 - (cell % width) : cell % width;
    const row = symmetry & 2 ? height - 1 - Math.floor(cell / width) : Math.floor(cell / width);
    result[isSwapped ? column * height + row : row * width + column] = value;
  });
  return isSwapped ? { width: height, height: width, cells: result } : { width, height, cells: result };
}
