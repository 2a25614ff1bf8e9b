import type { Drops } from "../../core/drops/game.ts";
import { dropsKeys } from "../../locales/drops/keys.ts";
import { dropsModeNames } from "../../locales/drops/mode-names.ts";
import { dropsResultsText } from "../../locales/drops/results.ts";
import { dropsTitle } from "../../locales/drops/title.ts";
import type { GameViews } from "../game/views.ts";
import { lazy } from "../lazy.tsx";
import { dropsDailyWords } from "./daily-words.ts";
import { DropsHowTo } from "./how-to.tsx";
import { DropsRecords } from "./records.tsx";
import { dropsScoring } from "./scoring.ts";
import { DropsSettings } from "./settings.tsx";

const DROP = "M8 1.5c2.5 3 5 5.2 5 8a5 5 0 0 1-10 0c0-2.8 2.5-5 5-8Z";

export const dropsViews: GameViews<Drops> = {
  Modes: lazy(() => import("./modes.tsx").then((module) => module.DropsModes)),
  Puzzles: lazy(() => import("./puzzle-picker.tsx").then((module) => module.PuzzlePicker)),
  Replay: lazy(() => import("./replay.tsx").then((module) => module.DropsReplay)),
  HowTo: DropsHowTo,
  Settings: DropsSettings,
  Records: DropsRecords,
  keys: dropsKeys,
  modeNames: { en: dropsModeNames.en.rules, zh: dropsModeNames.zh.rules },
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
      mode === "flight" && run?.deal === "journey" ? dropsModeNames[language].deals.journey : modeName,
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
