import type { RuleSet } from "../../core/drops/board.ts";
import type { DropsDeal } from "../../core/drops/game.ts";
import type { Services } from "../services.ts";
import { type DropsOptions, levelSource, newRun } from "./table.ts";

/** Where the boards of each of the app's Ten Drops slots come from. */
export function dropsOptions(services: Services, slot: string): DropsOptions {
  const [, mode, name] = slot.split("/");
  const rules = mode as RuleSet;
  return {
    slot,
    rules,
    source(search) {
      const best = services.profile.bestScore?.(rules, name);
      const run = { ...newRun(rules, name as DropsDeal, services.newId()), best };
      return levelSource(services, rules, run)(search);
    },
  };
}
