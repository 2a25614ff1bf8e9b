import { type Cell, cellAt } from "../grid.ts";
import { formatRows, parseCell, parseRows } from "../rows.ts";
import { BOARD_ROWS, DIFFICULTIES, RULE_SETS, type RuleSet } from "./board.ts";
import { cascade } from "./cascade.ts";
import { type DealOptions, dealLevel } from "./deal.ts";
import { PAR_BUDGET, solveBoard } from "./solve.ts";

/** Adds a unit of water to a cell, and returns the settled board with the number of drops that burst. */
export function click(
  board: readonly string[],
  cell: Readonly<Cell>,
  rules: RuleSet,
): { board: string[]; bursts: number } {
  const before = parseRows(board, BOARD_ROWS);
  const after = cascade(before, parseCell(before, cell), checkRules(rules));
  return { board: formatRows(after.board, BOARD_ROWS.alphabet), bursts: after.bursts };
}

/** The fewest clicks that clear a board. If the search runs out of budget, its best is returned as unproven. */
export function solve(board: readonly string[], rules: RuleSet): { solution: Cell[]; proven: boolean } {
  const parsed = parseRows(board, BOARD_ROWS);
  // A caller can wait longer than a player, but beyond the game's own sizes more steps seldom bring a proof.
  const budget = parsed.cells.length <= RULE_SETS.flight.side ** 2 ? 2 * PAR_BUDGET : PAR_BUDGET;
  const { solution, proven } = solveBoard(parsed, checkRules(rules), { budget });
  return { solution: solution.map((cell) => cellAt(parsed, cell)), proven };
}

/** A fair level, with a solution that the shots in hand pay for. The same options always give the same deal. */
export function deal(options: DealOptions): { board: string[]; solution: Cell[] } {
  if (typeof options !== "object" || options === null) {
    throw new Error("A deal needs its options: { rules, difficulty, level, shots, seed }.");
  }
  checkRules(options.rules);
  checkChoice("difficulty", options.difficulty, DIFFICULTIES);
  checkCount("level", options.level);
  checkCount("shots", options.shots);
  if (typeof options.seed !== "string")
    throw new Error(`The seed must be a string, not ${shown(options.seed)}.`);
  const { board, solution } = dealLevel(options);
  return {
    board: formatRows(board, BOARD_ROWS.alphabet),
    solution: solution.map((cell) => cellAt(board, cell)),
  };
}

function checkRules(rules: RuleSet): RuleSet {
  checkChoice("rules", rules, Object.keys(RULE_SETS));
  return rules;
}

function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) {
    throw new Error(`Unknown ${name} ${shown(value)}; use ${choices.map(shown).join(" or ")}.`);
  }
}

function checkCount(name: string, value: number): void {
  if (!Number.isInteger(value) || value < 1) {
    throw new Error(`The ${name} must be a whole number, 1 or more, not ${shown(value)}.`);
  }
}

const shown = (value: unknown): string => (typeof value === "string" ? `"${value}"` : String(value));
