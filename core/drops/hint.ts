import type { Board } from "../rows.ts";
import { beamSearch } from "./beam.ts";
import type { RuleSet } from "./board.ts";
import { isCleared, shotsLeft, untilCleared } from "./play-out.ts";
import { PAR_BUDGET, payableSolution, quickSolution, solveBoard, wideBeam } from "./solve.ts";

export interface Hint {
  readonly cell: number;
  /** The whole line, `cell` first. Pass its rest as `known` while the player stays on it. */
  readonly solution: number[];
  /** Whether the shots in hand pay for this line. If not, no line that they pay for was found. */
  readonly affordable: boolean;
}

/**
 * The next click from the present board, or undefined if it is clear. A `known` line that the shots pay for
 * gives way only to a shorter one that they also pay for, so following hints never goes round in circles.
 */
export function nextClick(
  board: Board,
  rules: RuleSet,
  shots: number,
  known: readonly number[] = [],
): Hint | undefined {
  if (isCleared(board)) return undefined;
  const hint = (solution: number[], affordable: boolean): Hint => ({
    cell: solution[0],
    solution,
    affordable,
  });
  const paidFor = (line: number[] | undefined): line is number[] =>
    line !== undefined && shotsLeft(board, rules, line, shots) !== undefined;

  const kept = untilCleared(board, rules, known);
  const quick = quickSolution(board, rules, kept);
  const found = [quick, kept].find(paidFor) ?? payableSolution(board, rules, shots);
  if (found) return hint(found, true);

  // The run is at stake, which is worth a longer look.
  const thrifty = beamSearch(board, rules, wideBeam(board), shots);
  if (thrifty) return hint(thrifty, true);
  const { solution } = solveBoard(board, rules, { known: quick, budget: PAR_BUDGET / 2 });
  return hint(solution, paidFor(solution));
}
