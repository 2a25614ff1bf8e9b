import { parseDay } from "../../core/date.ts";
import type { RuleSet } from "../../core/drops/board.ts";
import type { DropsDeal, DropsSetup } from "../../core/drops/game.ts";
import type { Services } from "../services.ts";
import { type DropsOptions, levelSource, newRun } from "./controller.ts";

/** Where the boards of each of the app's Ten Drops slots come from. */
export function dropsOptions(services: Services, slot: string): DropsOptions {
  const [, mode, name] = slot.split("/");
  if (mode === "practice") {
    // It is given its board by a review. Found empty, it takes a level out of a run.
    const level = levelSource(services, "instant", newRun("instant", "normal", services.newId()));
    return { slot, source: async (search) => ({ ...(await level(search)), run: undefined }) };
  }
  if (mode === "shared") {
    return {
      slot,
      source: async () => (await import("../../core/share/code.ts")).readCode(name).setup as DropsSetup,
    };
  }
  if (mode === "daily") {
    return { slot, source: (search) => services.solver.run("dailyDrops", parseDay(name), search) };
  }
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
