import type { RuleSet } from "./board.ts";
import { PUZZLE_LIST } from "./puzzle-list.ts";

/** What an opening puzzle teaches. Each holds for every solution at par. */
export type Lesson =
  /** A click adds a unit, and a drop bursts at five. */
  | "fill"
  /** A burst's droplets burst the drops beside it. */
  | "chain"
  /** A droplet crosses empty cells. */
  | "gap"
  /** The same clicks in another order fail. */
  | "order"
  /** The biggest chain on offer is the wrong start. */
  | "patience"
  /** A drop is topped up first, so that a chain from elsewhere bursts it. */
  | "top-up"
  /** A click on an empty cell makes a drop that catches droplets. */
  | "empty"
  /** Under Classic rules droplets fly together, so these clicks would fail under Quick rules. */
  | "together";

export interface Puzzle {
  /** Stars are stored under it, so it names the same board for ever. */
  readonly id: string;
  /** From 0. */
  readonly chapter: number;
  readonly rules: RuleSet;
  readonly rows: readonly string[];
  /** Proven. */
  readonly par: number;
  readonly solution: readonly number[];
  readonly lesson?: Lesson;
}

export type PuzzleEntry = readonly [
  id: string,
  rules: RuleSet,
  rows: string,
  solution: number[],
  lesson?: Lesson,
];

export const CHAPTER_LENGTH = 12;

/** From the first lesson to the hardest. */
export const PUZZLES: readonly Puzzle[] = PUZZLE_LIST.map(([id, rules, rows, solution, lesson], place) => ({
  id,
  chapter: Math.floor(place / CHAPTER_LENGTH),
  rules,
  rows: rows.split("/"),
  par: solution.length,
  solution,
  ...(lesson && { lesson }),
}));
