/**
 * Small positions that need one technique. A small game is played by easier logic until that stalls, so the
 * surroundings are those of real play. Mines are then moved until every safe cell there takes the technique.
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
const LONGEST_CHAIN = 4;
/** Positions with no mine to be seen are few, and would soon repeat. */
const LEAST_PLAIN_MINES = 2;
const MOVES_PER_DEAL = 50;
const UNFIT = Number.POSITIVE_INFINITY;

/** The cells that face a pattern's numbers, and one more at each end. Chance alone seldom lays these. */
const WALLS: Partial<Record<Technique, string>> = { "1-2-1": ".*.*.", "1-2-2-1": "..**.." };
/** A wall leaves too little of a smaller board to chance. */
const WALLED_SIDE = 8;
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
  const games = new SmallGames(random, WALLS[technique] ? WALLED_SIDE : undefined);
  const puzzle = technique === "single" ? singleDrill(games) : stalledDrill(games, technique);
  return { ...puzzle, position: turned(puzzle.position, random(SYMMETRIES)) };
}

function singleDrill(games: SmallGames): Puzzle {
  for (;;) {
    const puzzle = games.midGame();
    if (faultsOf(puzzle, "single") === 0) return puzzle;
  }
}

function stalledDrill(games: SmallGames, technique: Technique): Puzzle {
  const isDeep = technique === "chain" || technique === "count";
  for (;;) {
    games.deal(WALLS[technique]);
    for (let least = UNFIT, moves = 0; moves < (least === UNFIT ? 1 : MOVES_PER_DEAL); moves++) {
      const undo = moves > 0 ? games.moveMine() : undefined;
      const puzzle = games.stall(isDeep);
      const faults = puzzle ? faultsOf(puzzle, technique, least) : UNFIT;
      if (puzzle && faults === 0) return puzzle;
      if (faults <= least) least = faults;
      else undo?.();
    }
  }
}

/** How far a position is from a good drill of the technique: 0 for one that is. It stops counting above `most`. */
function faultsOf({ position, mines }: Puzzle, technique: Technique, most = 0): number {
  let [wanted, others, plainMines] = [0, 0, 0];
  const count = (proofs: Proofs): void => {
    [wanted, others, plainMines] = [0, 0, 0];
    for (const proof of proofs.values()) {
      if (proof.isMine) plainMines += Number(proof.technique === "single");
      else if (proof.technique === technique) wanted++;
      else others++;
    }
  };
  const proofs = proofsOf(position, mines, (soFar) => {
    count(soFar);
    return others > most;
  });
  count(proofs);
  const faults = others + Math.max(0, wanted - MOST_SAFE) + Math.max(0, LEAST_PLAIN_MINES - plainMines);
  if (wanted === 0) return WALLS[technique] ? faults + MOST_SAFE : UNFIT;
  if (faults > 0) return faults;
  // With every mine found, there is nothing to count.
  if (technique === "count") {
    const found = [...proofs.values()].filter((proof) => proof.isMine && proof.technique !== "count");
    return Number(found.length === mines);
  }
  if (technique === "chain") {
    return Number(
      (deductionFor(position, mines, [], safeCellsOf(proofs))?.numbers.length ?? UNFIT) > LONGEST_CHAIN,
    );
  }
  const shapes = PAIRS[technique];
  // The first step beyond one number must be the pattern as it is taught, and show a safe cell by itself.
  const first = [...proofs.values()].find((proof) => proof.technique !== "single")?.step;
  return Number(shapes !== undefined && !(first?.safe.length && shapes.includes(shapeOf(position, first))));
}

function shapeOf({ width }: Position, { numbers: [one, other] }: Step): string {
  const apart = Math.abs(one.cell - other.cell);
  return apart === 1 || apart === width ? `${one.needs}-${other.needs}` : "";
}
