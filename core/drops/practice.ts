import type { DropsSetup } from "./game.ts";

/** The level as a single board: it leaves its run, so it has no shots to lose and no score to add to. */
export function dropsPractice({ width, height, rules, water, solution, proven }: DropsSetup): DropsSetup {
  return { width, height, rules, water, solution, proven };
}
