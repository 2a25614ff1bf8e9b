import type { GameBasics } from "../definition.ts";
import { onOrOff } from "../setting-rule.ts";
import type { DropsDeal } from "./board.ts";
import { DROPS_DEALS, RULE_SETS, type RuleSet } from "./board.ts";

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

export const runBestName = (rules: string, deal: string, best: "score" | "level"): string =>
  `drops/${rules}/${deal}/${best}`;

export const dropsBasics = {
  modes: (Object.keys(RULE_SETS) as RuleSet[]).flatMap((rules) =>
    DROPS_DEALS.map((deal) => formatRunMode({ rules, deal })),
  ),
  firstMode: "instant/normal",
  slotKinds: ["daily", "puzzle", "shared", "practice"],
  presets: [],
  codeLetter: "D",
  settings: { dropNumbers: onOrOff(false) },
  bests: ({ mode, deal, score = 0, level }) =>
    level ? { [runBestName(mode, deal, "score")]: score, [runBestName(mode, deal, "level")]: level } : {},
} satisfies GameBasics;
