import type { Random } from "../random.ts";
import type { Board } from "../rows.ts";
import { RULE_SETS, type RuleSet } from "./board.ts";

/** A Random deal: it needs no search, and may be unwinnable. */
export function dealRandom(rules: RuleSet, random: Random): Board {
  const { side, randomMax } = RULE_SETS[rules];
  for (;;) {
    const cells = Uint8Array.from({ length: side * side }, () => random(randomMax + 1));
    if (cells.some((water) => water > 0)) return { width: side, height: side, cells };
  }
}
