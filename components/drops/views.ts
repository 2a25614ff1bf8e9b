import { JOURNEY } from "../../core/drops/basics.ts";
import type { Drops } from "../../core/drops/game.ts";
import { dropsKeys } from "../../locales/drops/keys.ts";
import { dropsModeNames } from "../../locales/drops/mode-names.ts";
import { dropsResultsText } from "../../locales/drops/results.ts";
import { dropsTitle } from "../../locales/drops/title.ts";
import type { Language } from "../../state/services.ts";
import type { GameViews } from "../game/views.ts";
import { lazy } from "../lazy.tsx";
import { dropsDailyWords } from "./daily-words.ts";
import { DropsHowTo } from "./how-to.tsx";
import { DropsRecords } from "./records.tsx";
import { dropsScoring } from "./scoring.ts";
import { DropsSettings } from "./settings.tsx";

const DROP = "M8 1.5c2.5 3 5 5.2 5 8a5 5 0 0 1-10 0c0-2.8 2.5-5 5-8Z";

/** A Journey is stored under its rules, which are Classic's. */
const isJourney = (mode: string, deal?: string): boolean => mode === JOURNEY.rules && deal === JOURNEY.deal;

function modeNamesIn(language: Language): Record<string, string> {
  const { deals, rules } = dropsModeNames[language];
  return { [JOURNEY.deal]: deals.journey, ...rules };
}

export const dropsViews: GameViews<Drops> = {
  Modes: lazy(() => import("./modes.tsx").then((module) => module.DropsModes)),
  Puzzles: lazy(() => import("./puzzle-picker.tsx").then((module) => module.PuzzlePicker)),
  Replay: lazy(() => import("./replay.tsx").then((module) => module.DropsReplay)),
  HowTo: DropsHowTo,
  Settings: DropsSettings,
  Records: DropsRecords,
  keys: dropsKeys,
  modeNames: { en: modeNamesIn("en"), zh: modeNamesIn("zh") },
  listedMode: ({ mode, deal }) => (isJourney(mode, deal) ? JOURNEY.deal : mode),
  dealNames: { en: dropsModeNames.en.deals, zh: dropsModeNames.zh.deals },
  scoring: dropsScoring,
  daily: {
    mark: { d: DROP, color: "var(--accent)" },
    hasStars: true,
  },
  dailyWords: dropsDailyWords,
  titleOf: (language, { run }, mode, modeName) =>
    [
      dropsTitle[language],
      isJourney(mode, run?.deal) ? dropsModeNames[language].deals.journey : modeName,
      ...(run ? [dropsResultsText[language].level(run.level)] : []),
    ].join(" · "),
  resultLine(language, { score, stars }) {
    const text = dropsResultsText[language];
    if (score !== undefined) return text.score(score);
    return stars ? text.stars(stars) : undefined;
  },
  unfinishedLine: (language, _, { record: { setup } }) =>
    dropsResultsText[language].unfinished(setup.run?.level ?? 1, setup.run?.score ?? 0),
};
