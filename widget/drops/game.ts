import { DropsView } from "../../components/drops/view.tsx";
import type { RuleSet } from "../../core/drops/board.ts";
import { DROPS_DEALS, type Drops, type DropsDeal, dropsRules } from "../../core/drops/game.ts";
import {
  createDropsController,
  type DropsController,
  levelSource,
  newRun,
} from "../../state/drops/controller.ts";
import { createEmbed, type Embed } from "../embed.tsx";
import type { WidgetGame } from "../game.ts";
import { guestSolver } from "../solver.ts";

const game: WidgetGame<Drops, { rules: RuleSet; deal: DropsDeal }, DropsController> = {
  rules: dropsRules,
  View: DropsView,
  solver: guestSolver,
  options: ({ choice }) => ({
    rules: choice("rules", ["instant", "flight"]) ?? "instant",
    deal: choice("difficulty", DROPS_DEALS) ?? "normal",
  }),
  open: (services, slot, { options: { rules, deal }, given, day, seed }) =>
    createDropsController(services, {
      slot,
      rules,
      source(search) {
        if (given) return given;
        if (day !== undefined) return services.solver.run("dailyDrops", day, search);
        return levelSource(services, rules, newRun(rules, deal, seed ?? services.newId()))(search);
      },
    }),
};

export const embedIn = (element: HTMLElement): Embed => createEmbed(element, game as unknown as WidgetGame);
