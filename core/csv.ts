export type CsvCell = string | number | undefined;

/** A spreadsheet reads a cell that starts with one of these as a formula, in half or full width. */
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;

function written(cell: CsvCell): string {
  if (typeof cell !== "string") return Number.isFinite(cell) ? `${cell}` : "";
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, after a byte order mark: without one, Excel reads the file in the system's own encoding. */
export const writeCsv = (rows: readonly (readonly CsvCell[])[]): string =>
  `\uFEFF${rows.map((row) => `${row.map(written).join(",")}\r\n`).join("")}`;
