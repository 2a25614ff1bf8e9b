/**
 * Small positions that need one technique. A small game is played by logic until it reaches a position in which
 * every safe cell takes the technique, so the surroundings are those of real play.
 */
import { type Cell, cellAt } from "../../grid.ts";
import { type Random, seededRandom } from "../../random.ts";
import { formatRows } from "../../rows.ts";
import { requireOneOf, requireSeed } from "../arguments.ts";
import { POSITION_ROWS, type Position } from "../board.ts";
import { deductionFor } from "../hint/hint.ts";
import type { Step } from "../hint/step.ts";
import { type Proofs, proofsOf, safeCellsOf } from "./proofs.ts";
import { type Puzzle, SmallGames } from "./small-games.ts";
import { SYMMETRIES, turned } from "./symmetry.ts";
import { TECHNIQUES, type Technique } from "./technique.ts";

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

/** With more safe cells, or a longer chain, a drill is a chore. */
const MOST_SAFE = 6;
export const LONGEST_CHAIN = 4;
/** Positions with no mine to be seen are few, and would soon repeat. */
const LEAST_PLAIN_MINES = 2;

/**
 * The cells that face a pattern's numbers, and one more at each end. Chance alone seldom lays these.
 * With "", all is left to chance, so that a 1-2 also comes around a corner.
 */
const WALLS: Partial<Record<Technique, readonly string[]>> = {
  "1-2": ["..**", ".*.*", ""],
  "1-2-1": [".*.*."],
  "1-2-2-1": ["..**.."],
};
/** A long wall leaves too little of a smaller board to chance. */
const SIDES: Partial<Record<Technique, number>> = { "1-2-1": 8, "1-2-2-1": 8 };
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
  const games = new SmallGames(random, SIDES[technique]);
  const puzzle = technique === "single" ? singleDrill(games) : stalledDrill(games, technique);
  return { ...puzzle, position: turned(puzzle.position, random(SYMMETRIES)) };
}

function singleDrill(games: SmallGames): Puzzle {
  for (;;) {
    const puzzle = games.midGame();
    if (isGoodDrill(puzzle, "single", proofsUpToOther(puzzle, "single"))) return puzzle;
  }
}

function stalledDrill(games: SmallGames, technique: Technique): Puzzle {
  const isDeep = technique === "chain" || technique === "count";
  const walls = WALLS[technique] ?? [""];
  for (let deal = 0; ; deal++) {
    games.deal(walls[deal % walls.length]);
    for (let puzzle = games.stall(isDeep); puzzle; ) {
      const proofs = proofsUpToOther(puzzle, technique);
      if (isGoodDrill(puzzle, technique, proofs)) return puzzle;
      const others = otherSafeCells(proofs, technique);
      const next = others.length > 0 ? others : safeCellsOf(proofs);
      puzzle = next.length > 0 ? games.stall(isDeep, next) : undefined;
    }
  }
}

const otherSafeCells = (proofs: Proofs, technique: Technique): number[] =>
  safeCellsOf(proofs).filter((cell) => proofs.get(cell)?.technique !== technique);

/** Stops at the first safe cells that take another technique. */
const proofsUpToOther = ({ position, mines }: Puzzle, technique: Technique): Proofs =>
  proofsOf(position, mines, (soFar) => otherSafeCells(soFar, technique).length > 0);

function isGoodDrill({ position, mines }: Puzzle, technique: Technique, proofs: Proofs): boolean {
  const safe = safeCellsOf(proofs);
  if (safe.length === 0 || safe.length > MOST_SAFE || otherSafeCells(proofs, technique).length > 0)
    return false;
  const all = [...proofs.values()];
  const found = all.filter(({ isMine }) => isMine);
  if (found.filter((proof) => proof.technique === "single").length < LEAST_PLAIN_MINES) return false;
  // With every mine found, there is nothing to count.
  if (technique === "count") return found.filter((proof) => proof.technique !== "count").length < mines;
  if (technique === "chain") {
    const chain = deductionFor(position, mines, [], safe);
    return chain !== undefined && chain.numbers.length <= LONGEST_CHAIN;
  }
  // The first step beyond one number must be the pattern as it is taught, and show a safe cell by itself.
  const first = all.find((proof) => proof.technique !== "single")?.step;
  return (
    !PAIRS[technique] ||
    (first !== undefined && first.safe.length > 0 && isTaughtPair(position, first, technique))
  );
}

/** Whether a step's two numbers stand side by side, in a pattern that the technique's lesson names. */
export function isTaughtPair(
  { width }: Position,
  { numbers: [one, other] }: Step,
  technique: Technique,
): boolean {
  const isBeside = [1, width].includes(Math.abs(one.cell - other.cell));
  return isBeside && (PAIRS[technique] ?? []).includes(`${one.needs}-${other.needs}`);
}
