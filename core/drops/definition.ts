import type { GameDefinition } from "../definition.ts";
import { formatRunMode } from "./basics.ts";
import { type Drops, dropsRules } from "./game.ts";
import { dropsShare } from "./share.ts";

export const dropsDefinition: GameDefinition<Drops> = {
  rules: dropsRules,
  boardKey: ({ width, height, water, rules }) => `${[width, height, water, rules]}`,
  canHandOver: () => true,
  fitsMode: (mode, { rules, run }) => run !== undefined && mode === formatRunMode({ rules, deal: run.deal }),
  runOf: ({ run }) => run,
  share: dropsShare,
};
