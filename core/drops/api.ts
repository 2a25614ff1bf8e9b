import { type Cell, cellAt } from "../grid.ts";
import { type Board, formatRows, parseCell, parseRows } from "../rows.ts";
import { BOARD_ROWS, DIFFICULTIES, RULE_SETS, type RuleSet } from "./board.ts";
import { cascade } from "./cascade.ts";
import { type DealOptions, dealLevel } from "./deal.ts";
import { isFixed, MINE, STONE } from "./pieces.ts";
import { PAR_BUDGET, solveBoard } from "./solve.ts";

/** Adds a unit of water to a cell, or sets off its mine. Returns the settled board and the number of bursts. */
export function click(
  board: readonly string[],
  cell: Readonly<Cell>,
  rules: RuleSet,
): { board: string[]; bursts: number } {
  const before = parseBoard(board, rules);
  const clicked = parseCell(before, cell);
  if (isFixed(before.cells[clicked])) {
    throw new Error(
      `The cell [${cell.join(", ")}] holds a ${pieceName(before.cells[clicked])}, which cannot be clicked.`,
    );
  }
  const after = cascade(before, clicked, rules);
  return { board: formatRows(after.board, BOARD_ROWS.alphabet), bursts: after.bursts };
}

/** The fewest clicks that clear a board. If the search runs out of budget, its best is returned as unproven. */
export function solve(board: readonly string[], rules: RuleSet): { solution: Cell[]; proven: boolean } {
  const parsed = parseBoard(board, rules);
  // A caller can wait longer than a player, but beyond the game's own sizes more steps seldom bring a proof.
  const budget = parsed.cells.length <= RULE_SETS.flight.side ** 2 ? 2 * PAR_BUDGET : PAR_BUDGET;
  const { solution, proven } = solveBoard(parsed, rules, { budget });
  return { solution: solution.map((cell) => cellAt(parsed, cell)), proven };
}

/** A fair level, with a solution that the shots in hand pay for. The same options always give the same deal. */
export function deal(options: DealOptions): { board: string[]; solution: Cell[] } {
  if (typeof options !== "object" || options === null) {
    throw new Error("A deal needs its options: { rules, difficulty, level, shots, seed }.");
  }
  checkRules(options.rules);
  checkChoice("difficulty", options.difficulty, [...DIFFICULTIES, "journey"]);
  if (options.difficulty === "journey" && options.rules !== "flight") {
    throw new Error(`The difficulty "journey" has pieces, so it needs the "flight" rules, not "instant".`);
  }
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

const pieceName = (piece: number): string => (piece === MINE ? "mine" : piece === STONE ? "stone" : "mirror");

function parseBoard(rows: readonly string[], rules: RuleSet): Board {
  const board = parseRows(rows, BOARD_ROWS);
  checkRules(rules);
  const cell = rules === "instant" ? board.cells.findIndex((value) => value >= MINE) : -1;
  if (cell >= 0) {
    const [row, column] = cellAt(board, cell);
    throw new Error(
      `The board has a ${pieceName(board.cells[cell])} at row ${row}, column ${column}, but pieces need the "flight" rules, not "instant".`,
    );
  }
  return board;
}

function checkRules(rules: RuleSet): void {
  checkChoice("rules", rules, Object.keys(RULE_SETS));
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
