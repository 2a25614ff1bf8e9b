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
const HAS_CELL = /[^\s,;"]/;
const EMPTY_CELL = /[^\s,;] *([,;\t]) *\1[\s,;]*[^\s,;]/;
const MAX_LINES = 10 * MAX_SIDE;

export interface Row extends Line {
  readonly marks: string[];
}

export interface TextGrid {
  readonly rows: Row[];
  /** The count of mines, if a line beside the grid gives one. */
  readonly count?: { readonly mines: number; readonly line: number; readonly lessFlags: boolean };
}

/** Folds full-width marks into plain ones, and gives back the three dots that an editor made an ellipsis. */
const plain = (text: string): string => text.normalize("NFKC").replaceAll("。", ".");
const wordsOf = (text: string): string[] => plain(text).split(SEPARATORS).filter(Boolean);

const isSingle = (word: string): boolean => [...word].length === 1;

/** In a table a cell is a word, where a spreadsheet's 0.0 is 0 and -1 is a mine. Elsewhere it is a character. */
export function cellsOf(text: string): string[] {
  const words = wordsOf(text);
  const cells = words.map((word) => word.replace(/^(-?\d)(\.0+)?(e[+-]?0+)?$/i, "$1").replace(/^-1$/, "*"));
  const isTable = words.length > 1 && (cells.some(isSingle) || /[,;]/.test(text));
  return isTable ? cells : [...words.join("")];
}

const isRow = ({ marks }: Row): boolean => marks.every((mark) => MARKS.has(mark));
const isRule = ({ marks }: Row): boolean => marks.every((mark) => mark === "-" || mark === "_");
const isNumbers = ({ text }: Line): boolean => /^[1-9]\d*( [1-9]\d*){0,2}$/.test(wordsOf(text).join(" "));

/** A comment, a date or a size, all of which can be spelt with marks. */
const HEADING = /^(#|\/\/|\d{4}-\d\d-\d\d|[1-9]\d* ?[x×] ?[1-9]\d*$)/;
/** "9x9x10", "9×9/10" or "9 9 10". */
const SIZE = /\b([1-9]\d*) ?[x×] ?([1-9]\d*) ?[x×/] ?(\d+)\b|^([1-9]\d*) ([1-9]\d*) (\d+)$/i;
const COUNTS = [
  /(?:mines?|bombs?|雷[数數]?)(?: count| total| left| remaining)? ?[:=] ?(-?\d+(?:\.\d+)?)/i,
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
function isNote(line: Row, width: number, used: Set<string>): boolean {
  const { marks, text } = line;
  if (isRule(line)) return !used.has(marks[0]) && SAFE_MARKS.some((mark) => used.has(mark));
  if (isRow(line) && marks.length === width) return false;
  // A position may write its covered cells as #, which starts a comment too.
  const isSlip = text.startsWith("#") && used.has("#") && !/\p{L}{2}/u.test(text);
  if ((HEADING.test(text) && !isSlip) || isNumbers(line) || countIn(line) !== undefined) return true;
  if (isRow(line)) return false;
  const strange = marks.filter((mark) => !MARKS.has(mark));
  const hasWords = /\p{L}.*\p{L}/u.test(strange.join(""));
  if (!hasWords) return strange.length * 2 > marks.length;
  // Mostly marks, and as wide as the grid: a row with typos, or with NaN in a cell.
  return strange.length * 2 >= marks.length || Math.abs(marks.length - width) > 1;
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
    if (!HAS_CELL.test(line.text)) continue;
    if (lines.push({ ...line, marks: cellsOf(line.text) }) > MAX_LINES) break;
  }
  lines = lines.filter(({ marks }) => marks.length > 0);
  // Rows on one line: joined by slashes as in the widget's `board` attribute, or a JSON array.
  if (lines.length === 1 && countIn(lines[0]) === undefined) {
    const { number } = lines[0];
    const parts = text.trim().split(/\/|(?<=[^"]{2}"|\]),/, MAX_LINES);
    lines = parts.map((part) => ({ number, text: "", marks: cellsOf(part.slice(0, MAX_LINES)) }));
  }
  const clean = lines.filter(isRow);
  if (clean.length === 0 || clean.length * 4 < lines.length - 8) return undefined;

  const width = commonestWidth(clean);
  const used = new Set(
    clean.filter((row) => !isRule(row) && row.marks.length === width).flatMap(({ marks }) => marks),
  );
  const first = lines.findIndex((line) => !isNote(line, width, used));
  const last = lines.findLastIndex((line) => !isNote(line, width, used));
  if (first < 0) return undefined;
  const rows = lines.slice(first, last + 1);
  checkSize({ width, height: rows.length });
  for (const row of rows) checkRow(row, width);

  return { rows, count: readNotes([...lines.slice(0, first), ...lines.slice(last + 1)], width, rows.length) };
}

/** Takes the count of mines from the lines around a grid, and holds the grid to any size that they state. */
function readNotes(notes: Line[], width: number, height: number): TextGrid["count"] {
  const counts = notes.flatMap((note) => {
    const mines = countIn(note);
    return mines === undefined
      ? []
      : [{ mines, line: note.number, lessFlags: /left|remain|剩/i.test(note.text) }];
  });
  const other = counts.find(({ mines }) => mines !== counts[0].mines);
  if (other) refuse("ambiguous", { line: other.line, mark: String(other.mines) });
  for (const note of notes) {
    const sides = SIZE.exec(wordsOf(note.text).join(" "))?.filter(Boolean).slice(1, 3).map(Number);
    const expected = sides?.[0] === width ? sides[1] : sides?.[1] === width ? sides[0] : height;
    if (expected !== height) refuse("rowCount", { found: height, expected });
  }
  return counts[0];
}
