import type { Cell } from "../grid.ts";
import { seededRandom } from "../random.ts";
import { formatRows, parseCell, parseRows } from "../rows.ts";
import { DEALS, type Deal, LAYOUT_ROWS, MAX_SIDE, type Size } from "./board.ts";
import { dealNoGuess } from "./deal/no-guess.ts";
import { scatter } from "./deal/scatter.ts";
import { type Metrics, metricsOf } from "./metrics.ts";

export interface GenerateOptions extends Size {
  /** The first click. */
  readonly start: Readonly<Cell>;
  /** The same options and seed give the same layout on every machine. */
  readonly seed: string;
  /** "no-guess" unless given. */
  readonly deal?: Deal;
}

/** Deals a layout: one string to a row, `*` for a mine and `.` for none. */
export function generate(options: GenerateOptions): string[] {
  if (typeof options !== "object" || options === null) {
    throw new Error("The options must be an object: { width, height, mines, start, seed, deal }.");
  }
  const { width, height, mines, seed, deal = "no-guess" } = options;
  requireCount("width", width, MAX_SIDE);
  requireCount("height", height, MAX_SIDE);
  if (width * height === 1) throw new Error("A 1×1 board has no room for both a mine and a safe cell.");
  requireCount(`number of mines on a ${width}×${height} board`, mines, width * height - 1);
  const size = { width, height, mines };
  const start = parseCell(size, options.start, "start");
  if (typeof seed !== "string") throw new Error(`The seed must be a string, not ${describe(seed)}.`);
  if (!DEALS.includes(deal)) {
    throw new Error(`The deal must be one of "${DEALS.join('", "')}", not ${describe(deal)}.`);
  }

  const layout =
    deal === "no-guess" ? dealNoGuess(size, start, seed) : scatter(size, start, deal, seededRandom(seed));
  if (!layout) {
    throw new Error(
      `No no-guess layout was found for ${width}×${height} with ${mines} mines from [${options.start.join(", ")}]. Use fewer mines, or the Opening deal (deal: "opening").`,
    );
  }
  return formatRows(layout, LAYOUT_ROWS.alphabet);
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

function describe(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  if (typeof value === "bigint") return `${value}n`;
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}
