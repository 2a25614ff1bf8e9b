import type { Cell, Grid } from "./grid.ts";

export interface Board extends Grid {
  /** One value to a cell, in reading order. */
  readonly cells: Uint8Array;
}

export interface RowFormat {
  /** What an error calls the rows: "layout", "position", "board". */
  readonly name: string;
  /** A cell's value is its character's place in this string. */
  readonly alphabet: string;
  readonly maxSide: number;
}

/** Reads a board written as one string to a row, or throws an error that names the fault. */
export function parseRows(rows: readonly string[], { name, alphabet, maxSide }: RowFormat): Board {
  if (!Array.isArray(rows) || Array.from(rows).some((row) => typeof row !== "string")) {
    throw new Error(`A ${name} must be an array of strings, one to a row.`);
  }
  const height = rows.length;
  const width = rows[0]?.length ?? 0;
  if (width === 0) throw new Error(`The ${name} is empty: it needs at least one row and one column.`);
  if (width > maxSide || height > maxSide) {
    throw new Error(`The ${name} is ${width}×${height}, but a side may be at most ${maxSide}.`);
  }
  const cells = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const text: string = rows[row];
    if (text.length !== width) {
      throw new Error(
        `The ${name} has ragged rows: row ${row} has ${text.length} cells, row 0 has ${width}.`,
      );
    }
    for (let column = 0; column < width; column++) {
      const value = alphabet.indexOf(text[column]);
      if (value < 0) {
        throw new Error(
          `The ${name} has an unknown character "${text[column]}" at row ${row}, column ${column}; use one of "${alphabet}".`,
        );
      }
      cells[row * width + column] = value;
    }
  }
  return { width, height, cells };
}

export function formatRows({ width, height, cells }: Board, alphabet: string): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from(cells.subarray(row * width, (row + 1) * width), (value) => alphabet[value]).join(""),
  );
}

/** The index of a caller's cell, or an error that says why it is not on the board. */
export function parseCell({ width, height }: Grid, cell: Readonly<Cell>, name = "cell"): number {
  if (!Array.isArray(cell) || cell.length !== 2 || !cell.every(Number.isInteger)) {
    throw new Error(`The ${name} must be [row, column], two whole numbers.`);
  }
  const [row, column] = cell;
  if (row < 0 || row >= height || column < 0 || column >= width) {
    throw new Error(`The ${name} [${row}, ${column}] is outside the ${width}×${height} board.`);
  }
  return row * width + column;
}
