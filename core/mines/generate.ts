import type { Cell } from "../grid.ts";
import { seededRandom } from "../random.ts";
import { formatRows, parseCell, parseRows } from "../rows.ts";
import { describe, requireOneOf, requireSeed } from "./arguments.ts";
import { DEALS, type Deal, LAYOUT_ROWS, LOGICS, type Logic, MAX_SIDE, type Size } from "./board.ts";
import { type Grade, gradeOf } from "./deal/grade.ts";
import { dealGraded } from "./deal/graded.ts";
import { scatter } from "./deal/scatter.ts";
import { type Metrics, metricsOf } from "./metrics.ts";

export interface GenerateOptions extends Size {
  /** The first click. */
  readonly start: Readonly<Cell>;
  /** The same options and seed give the same layout on every machine. */
  readonly seed: string;
  /** "no-guess" unless given. */
  readonly deal?: Deal;
  /** The logic that a no-guess board needs; "any" unless given. */
  readonly logic?: Logic;
}

/** Deals a layout: one string to a row, `*` for a mine and `.` for none. */
export function generate(options: GenerateOptions): string[] {
  if (typeof options !== "object" || options === null) {
    throw new Error("The options must be an object: { width, height, mines, start, seed, deal }.");
  }
  const { width, height, mines, seed, deal = "no-guess", logic = "any" } = options;
  requireCount("width", width, MAX_SIDE);
  requireCount("height", height, MAX_SIDE);
  if (width * height === 1) throw new Error("A 1×1 board has no room for both a mine and a safe cell.");
  requireCount(`number of mines on a ${width}×${height} board`, mines, width * height - 1);
  const size = { width, height, mines };
  const start = parseCell(size, options.start, "start");
  requireSeed(seed);
  requireOneOf("deal", DEALS, deal);
  requireOneOf("logic", LOGICS, logic);
  if (deal !== "no-guess") {
    if (options.logic === undefined) {
      return formatRows(scatter(size, start, deal, seededRandom(seed)), LAYOUT_ROWS.alphabet);
    }
    throw new Error(`The logic "${logic}" needs the "no-guess" deal, since "${deal}" may need guesses.`);
  }

  const dealt = dealGraded(size, start, seed, logic);
  const request = `${width}×${height} with ${mines} mines from [${options.start.join(", ")}]`;
  if (!dealt) {
    throw new Error(
      `No no-guess layout was found for ${request}. Use fewer mines, or the Opening deal (deal: "opening").`,
    );
  }
  if (!dealt.isMet) {
    throw new Error(
      `No ${logic} layout was found for ${request}. Use ${logic === "gentle" ? "fewer mines" : "another size or number of mines"}, or logic: "any".`,
    );
  }
  return formatRows(dealt.layout, LAYOUT_ROWS.alphabet);
}

/** The rounds of two-number logic and of deeper logic that clear a layout from `start`; null if it needs a guess. */
export function grade(layout: readonly string[], start: Readonly<Cell>): Grade | null {
  const board = parseRows(layout, LAYOUT_ROWS);
  const cell = parseCell(board, start, "start");
  if (board.cells[cell]) throw new Error(`The start [${start.join(", ")}] is on a mine.`);
  return gradeOf(board, cell);
}

/** A layout's 3BV and its number of openings. */
export function metrics(layout: readonly string[]): Metrics {
  return metricsOf(parseRows(layout, LAYOUT_ROWS));
}

function requireCount(name: string, value: number, most: number): void {
  if (!Number.isInteger(value) || value < 1 || value > most) {
    throw new Error(`The ${name} must be a whole number from 1 to ${most}, not ${describe(value)}.`);
  }
}
