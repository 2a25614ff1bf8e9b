import { MAX_SIDE } from "../board.ts";
import { refuse } from "./fault.ts";
import { checkSize } from "./layout.ts";
import { type Line, linesOf } from "./lines.ts";

export const MINE_MARKS = [..."*xX×💣"];
export const SAFE_MARKS = [..."0.oO-_·"];
/** Only a position has these. A flag is the player's belief, so its cell is just covered. */
export const COVERED_MARKS = [..."?#Hh"];
export const FLAG_MARKS = [..."Ff🚩"];
export const NUMBER_MARKS = [..."12345678"];
const MARKS = new Set([...MINE_MARKS, ...SAFE_MARKS, ...COVERED_MARKS, ...FLAG_MARKS, ...NUMBER_MARKS]);

const SEPARATORS = /[\s,;|"'[\]`\u200b]+/;
const EMPTY_CELL = /[^\s,;] *([,;\t]) *\1[\s,;]*[^\s,;]/;
const MAX_LINES = 10 * MAX_SIDE;

export interface Row extends Line {
  readonly marks: string[];
}

export interface TextGrid {
  readonly rows: Row[];
  /** The count of mines, if a line beside the grid gives one. */
  readonly count?: { readonly mines: number; readonly line: number };
}

/** Folds full-width marks into plain ones, and gives back the three dots that an editor made an ellipsis. */
const plain = (text: string): string => text.normalize("NFKC").replaceAll("。", ".");
const wordsOf = (text: string): string[] => plain(text).split(SEPARATORS).filter(Boolean);

/** One mark to a cell. Between separators, -1 is a mine too. */
export function cellsOf(text: string): string[] {
  const words = wordsOf(text);
  return words.flatMap((word) => (word === "-1" && words.length > 1 ? "*" : [...word]));
}

const isRow = ({ marks }: Row): boolean => marks.every((mark) => MARKS.has(mark));
const isNumbers = ({ text }: Line): boolean => /^[1-9]\d*( [1-9]\d*){0,2}$/.test(wordsOf(text).join(" "));

/** "9x9x10", "9×9/10" or "9 9 10". */
const SIZE = /\b([1-9]\d*) ?[x×] ?([1-9]\d*) ?[x×/] ?(\d+)\b|^([1-9]\d*) ([1-9]\d*) (\d+)$/i;
const COUNTS = [
  /(?:mines?|bombs?|雷[数數]?)(?: count| total)? ?[:=] ?(-?\d+(?:\.\d+)?)/i,
  /^(?:mines|bombs|雷[数數]?) ?(-?\d+(?:\.\d+)?)$/i,
  /(?<![\d.x×])(\d+) ?(?:mines?\b|bombs?\b|[个颗個顆]?地?雷)/i,
  /^(\d+)$/,
];

function countIn({ text }: Line): number | undefined {
  const words = wordsOf(text).join(" ");
  const size = SIZE.exec(words);
  const count = size?.[3] ?? size?.[6] ?? COUNTS.map((pattern) => pattern.exec(words)?.[1]).find(Boolean);
  return count ? Number(count) : undefined;
}

function commonestWidth(rows: Row[]): number {
  const cells = new Map<number, number>();
  for (const { marks } of rows) cells.set(marks.length, (cells.get(marks.length) ?? 0) + 1);
  // The longer of two equally common lengths, since the shorter may be a count.
  return [...cells].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0][0];
}

/** Whether a line above or below the grid is a title, a count or a rule, rather than a row with a slip in it. */
function isNote(line: Row, width: number, blankMarks: Set<string>): boolean {
  const { marks, text } = line;
  if (marks.every((mark) => mark === "-" || mark === "_"))
    return blankMarks.size > 0 && !blankMarks.has(marks[0]);
  if (/^[1-9]\d*[x×][1-9]\d*([x×/][1-9]\d*)?$/.test(text) && (marks.length !== width || !isRow(line)))
    return true;
  if (isRow(line)) return marks.length !== width && (isNumbers(line) || /^(#|\d{4}-\d\d-\d\d$)/.test(text));
  if (countIn(line) !== undefined || isNumbers(line)) return true;
  const known = marks.filter((mark) => MARKS.has(mark)).length;
  return Math.abs(marks.length - width) > 1 || known * 2 < marks.length || /[a-eg-np-wyz]{3}/i.test(text);
}

function checkRow(row: Row, width: number): void {
  const { number: line, marks, text } = row;
  const mark = marks.find((mark) => !MARKS.has(mark));
  if (mark) refuse("unknownMark", { line, mark });
  if (marks.length === width) return;
  if (EMPTY_CELL.test(text)) refuse("emptyCell", { line });
  refuse("ragged", { line, found: marks.length, expected: width });
}

/** Finds the rows in a text, if it has any, and the count of mines among the lines around them. */
export function findGrid(text: string): TextGrid | undefined {
  let lines: Row[] = [];
  for (const line of linesOf(text)) {
    const marks = cellsOf(line.text);
    if (marks.length > 0 && lines.push({ ...line, marks }) > MAX_LINES) break;
  }
  // The widget's `board` attribute joins rows with slashes.
  if (lines.length === 1 && countIn(lines[0]) === undefined) {
    const { number } = lines[0];
    const parts = text.trim().split("/", MAX_LINES);
    lines = parts.map((part) => ({ number, text: "", marks: cellsOf(part.slice(0, MAX_LINES)) }));
  }
  const clean = lines.filter(isRow);
  if (clean.length === 0 || clean.length * 4 < lines.length - 8) return undefined;

  const width = commonestWidth(clean);
  const mixed = clean.filter(({ marks }) => marks.some((mark) => mark !== marks[0] || !"-_".includes(mark)));
  const blankMarks = new Set(mixed.flatMap(({ marks }) => marks.filter((mark) => SAFE_MARKS.includes(mark))));
  const first = lines.findIndex((line) => !isNote(line, width, blankMarks));
  const last = lines.findLastIndex((line) => !isNote(line, width, blankMarks));
  if (first < 0) return undefined;
  const rows = lines.slice(first, last + 1);
  checkSize({ width, height: rows.length });
  for (const row of rows) checkRow(row, width);

  const notes = [...lines.slice(0, first), ...lines.slice(last + 1)];
  const counts = notes.flatMap((note) => {
    const mines = countIn(note);
    return mines === undefined ? [] : [{ mines, line: note.number }];
  });
  const other = counts.find(({ mines }) => mines !== counts[0].mines);
  if (other) refuse("ambiguous", { line: other.line, mark: String(other.mines) });
  for (const note of notes) {
    const sides = SIZE.exec(wordsOf(note.text).join(" "))?.filter(Boolean).slice(1, 3).map(Number);
    const expected = sides?.[0] === width ? sides[1] : sides?.[1] === width ? sides[0] : rows.length;
    if (expected !== rows.length) refuse("rowCount", { found: rows.length, expected });
  }
  return { rows, count: counts[0] };
}
