import { seededRandom } from "../random.ts";
import type { Board } from "../rows.ts";
import type { RuleSet } from "./board.ts";
import { ExactSearch } from "./exact.ts";
import { firstTied, greedySolution, lastTied } from "./greedy.ts";
import { plainSolution } from "./plain.ts";

/** An exact condition on a square board. No budget bears on it, so a faster solver cannot change its boards. */
export interface Recipe {
  readonly rules: RuleSet;
  readonly side: number;
  /** Each cell is one of these digits, each equally likely. */
  readonly draw: string;
  /** The least and the greatest number of drops. */
  readonly drops: readonly [number, number];
  readonly par: number;
  /** Greedy play takes at least so many clicks over par, whether it breaks ties by the first cell or the last. */
  readonly trap: number;
  /** Whether plain play must make par, or must fail to: it fills one drop at a time until that bursts. */
  readonly plain?: boolean;
}

/** Every seeded candidate that meets a recipe, in order, each with a solution at par. */
export function* boardsFor(
  recipe: Recipe,
  seed: string,
): Generator<{ board: Board; solution: number[] }, never> {
  const { rules, side, draw, drops, par, trap, plain } = recipe;
  const random = seededRandom(seed);
  const search = new ExactSearch({ width: side, height: side }, rules, Infinity);
  for (;;) {
    const cells = Uint8Array.from({ length: side * side }, () => Number(draw[random(draw.length)]));
    const board = { width: side, height: side, cells };
    const count = cells.filter((water) => water > 0).length;
    if (count < drops[0] || count > drops[1]) continue;
    if ([firstTied, lastTied].some((tie) => greedySolution(board, rules, tie).length < par + trap)) continue;
    const plainly = plainSolution(board, rules, par);
    if (plain === !plainly) continue;
    const solution = plainly ?? search.within(board, par);
    if (solution?.length !== par) continue;
    if (!plainSolution(board, rules, par - 1) && !search.within(board, par - 1)) yield { board, solution };
  }
}
