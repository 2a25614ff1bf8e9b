import type { GameBasics } from "../definition.ts";
import { CODE_LETTER, DROPS_DEALS, type DropsDeal, RULE_SETS, type RuleSet } from "./board.ts";
import { DROPS_SETTINGS } from "./settings.ts";

/** What a mode deals. */
export interface RunMode {
  readonly rules: RuleSet;
  readonly deal: DropsDeal;
}

export const formatRunMode = ({ rules, deal }: RunMode): string => `${rules}/${deal}`;

/** For a mode that the slot parser has accepted. */
export function parseRunMode(mode: string): RunMode {
  const [rules, deal] = mode.split("/");
  return { rules, deal } as RunMode;
}

export const JOURNEY: RunMode = { rules: "flight", deal: "journey" };

export const RUN_BESTS = ["score", "level", "chain"] as const;
export type RunBest = (typeof RUN_BESTS)[number];

export const runBestName = (rules: string, deal: string, best: RunBest): string =>
  `drops/${rules}/${deal}/${best}`;

export const dropsBasics = {
  modes: [
    formatRunMode(JOURNEY),
    ...(Object.keys(RULE_SETS) as RuleSet[]).flatMap((rules) =>
      DROPS_DEALS.map((deal) => formatRunMode({ rules, deal })),
    ),
  ],
  firstMode: formatRunMode(JOURNEY),
  usualMode(best): string {
    const levelOf = (mode: string): number => best(`drops/${mode}/level`) ?? 0;
    return this.modes.reduce((furthest, mode) => (levelOf(mode) > levelOf(furthest) ? mode : furthest));
  },
  slotKinds: ["daily", "puzzle", "shared", "practice"],
  presets: [],
  codeLetter: CODE_LETTER,
  settings: DROPS_SETTINGS,
  // A friend's run has the mode "shared", and sets no record: anyone can write its first board.
  bests: (result) =>
    Object.fromEntries(
      (result.score && result.mode in RULE_SETS ? RUN_BESTS : []).flatMap((best) =>
        result[best] ? [[runBestName(result.mode, result.deal, best), result[best]]] : [],
      ),
    ),
} satisfies GameBasics;
