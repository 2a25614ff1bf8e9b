/**
 * Small positions that need one technique. A small game is dealt and played by easier logic until that stalls,
 * so the surroundings are those of real play. The first stall whose safe cells all take the technique is kept.
 */
import { type Cell, cellAt, neighbours } from "../../grid.ts";
import { type Random, seededRandom } from "../../random.ts";
import { formatRows } from "../../rows.ts";
import { requireOneOf, requireSeed } from "../arguments.ts";
import { COVERED, type Layout, POSITION_ROWS, type Position } from "../board.ts";
import { countsOf } from "../counts.ts";
import { Field } from "../deal/field.ts";
import { layMines } from "../deal/no-guess.ts";
import { deductionFor } from "../hint/hint.ts";
import type { Step } from "../hint/step.ts";
import { cluesOf } from "../odds/odds.ts";
import { type Proofs, proofsOf, safeCellsOf } from "./proofs.ts";
import { SYMMETRIES, turned } from "./symmetry.ts";
import { TECHNIQUES, type Technique } from "./technique.ts";

/** A whole small board as the player sees it. */
export interface Puzzle {
  readonly position: Position;
  readonly mines: number;
}

export interface DrillOptions {
  readonly technique: Technique;
  /** The same technique and seed give the same drill on every machine. */
  readonly seed: string;
}

export interface Drill {
  /** One string to a row: `0` to `8`, and `.` for covered. */
  position: string[];
  /** The total on the board. */
  mines: number;
  /** Every provably safe cell, in reading order. */
  safe: Cell[];
}

const SIDE = 7;
const GRID = { width: SIDE, height: SIDE };
const LEAST_MINES = 8;
const MOST_MINES = 11;
/** With more safe cells, or a longer chain, a drill is a chore. */
const MOST_SAFE = 6;
const LONGEST_CHAIN = 4;

/** The cells that face a pattern's numbers, and one more at each end. Chance alone seldom lays these. */
const WALLS: Partial<Record<Technique, string>> = { "1-2-1": ".*.*.", "1-2-2-1": "..**.." };
/** What the two numbers still need, where they stand side by side. */
const PAIRS: Partial<Record<Technique, readonly string[]>> = {
  "1-1": ["1-1"],
  "1-2": ["1-2"],
  reduction: ["1-1", "1-2"],
};

/** A position of at most 9×9 in which `technique` is the least that finds a safe cell. */
export function drill(options: DrillOptions): Drill {
  if (typeof options !== "object" || options === null) {
    throw new Error("The options must be an object: { technique, seed }.");
  }
  const { technique, seed } = options;
  requireOneOf("technique", TECHNIQUES, technique);
  requireSeed(seed);
  const { position, mines } = drillPuzzle(technique, seededRandom(`drill ${technique} ${seed}`));
  const safe = safeCellsOf(proofsOf(position, mines)).sort((a, b) => a - b);
  return {
    position: formatRows(position, POSITION_ROWS.alphabet),
    mines,
    safe: safe.map((cell) => cellAt(position, cell)),
  };
}

export function drillPuzzle(technique: Technique, random: Random): Puzzle {
  const isDeep = technique === "chain" || technique === "count";
  const candidates = technique === "single" ? midGames(random) : stalls(random, isDeep, WALLS[technique]);
  for (;;) {
    const puzzle = candidates.next().value;
    if (fits(puzzle, technique)) return { ...puzzle, position: turned(puzzle.position, random(SYMMETRIES)) };
  }
}

function fits({ position, mines }: Puzzle, technique: Technique): boolean {
  const isOther = (proofs: Proofs): boolean => {
    for (const proof of proofs.values()) if (!proof.isMine && proof.technique !== technique) return true;
    return false;
  };
  const proofs = proofsOf(position, mines, isOther);
  const safe = safeCellsOf(proofs);
  if (safe.length === 0 || safe.length > MOST_SAFE || isOther(proofs)) return false;
  if (technique === "chain") {
    return (deductionFor(position, mines, [], safe)?.numbers.length ?? SIDE) <= LONGEST_CHAIN;
  }
  const shapes = PAIRS[technique];
  // The first step beyond one number must be the pattern as it is taught, and show a safe cell by itself.
  const first = [...proofs.values()].find((proof) => proof.technique !== "single")?.step;
  return !shapes || (first !== undefined && first.safe.length > 0 && shapes.includes(shapeOf(first)));
}

function shapeOf({ numbers: [one, other] }: Step): string {
  const apart = Math.abs(one.cell - other.cell);
  return apart === 1 || apart === SIDE ? `${one.needs}-${other.needs}` : "";
}

/** Deals a small game without end. Each is left in `field`, and its first click is yielded. */
function* deals(field: Field, random: Random, wall = ""): Generator<number, never> {
  for (;;) {
    const fixed = new Set<number>();
    const planted: number[] = [];
    let start = random(SIDE * SIDE);
    if (wall) {
      // The wall, the row of numbers under it and a clear row under that.
      const corner = (1 + random(3)) * SIDE + random(SIDE - wall.length + 1);
      for (let place = 0; place < wall.length; place++) {
        for (let row = 0; row < 3; row++) fixed.add(corner + row * SIDE + place);
        if (wall[place] === "*") planted.push(corner + place);
      }
      start = corner + 2 * SIDE + 1 + random(wall.length - 2);
    }
    for (const cell of [start, ...neighbours(GRID, start)]) fixed.add(cell);
    const room = field.spots.filter((_, cell) => !fixed.has(cell));
    for (let round = 0; round < 8; round++) {
      layMines(field, room, LEAST_MINES + random(MOST_MINES - LEAST_MINES + 1) - planted.length, random);
      for (const cell of planted) field.toggleMine(field.spots[cell]);
      yield start;
    }
  }
}

/** Positions where one number at a time finds no more; with `isDeep`, where two together do not either. */
export function* stalls(random: Random, isDeep: boolean, wall?: string): Generator<Puzzle, never> {
  const field = new Field(GRID);
  const starts = deals(field, random, wall);
  for (;;) {
    field.begin(starts.next().value);
    if (isDeep) field.deduceFromPairs();
    else field.deduceFromSingles();
    if (field.unknownSafe === 0) continue;
    const position = field.toPosition();
    if (isDeep || field.applyPairRound()) yield { position, mines: field.mines };
  }
}

/** Positions a few moves into a game. */
export function* midGames(random: Random): Generator<Puzzle, never> {
  const field = new Field(GRID);
  const starts = deals(field, random);
  for (;;) {
    let safe = [starts.next().value];
    const layout = field.toLayout();
    const position = { ...GRID, cells: new Uint8Array(SIDE * SIDE).fill(COVERED) };
    for (let rounds = 1 + random(3); rounds > 0; rounds--) {
      openCells(position, layout, safe);
      safe = cluesOf(position, field.mines).safe;
    }
    yield { position, mines: field.mines };
  }
}

/** Opens safe cells in place, and what their blanks open in turn. */
export function openCells(position: Position, layout: Layout, cells: readonly number[]): void {
  const counts = countsOf(layout);
  const opened = new Set(cells);
  for (const cell of opened) {
    position.cells[cell] = counts[cell];
    if (counts[cell] === 0) for (const near of neighbours(layout, cell)) opened.add(near);
  }
}
