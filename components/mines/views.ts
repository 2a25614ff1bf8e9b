import { NO_FLAGS, PRESETS, type Preset } from "../../core/mines/board.ts";
import { dailySize } from "../../core/mines/daily.ts";
import type { Mines } from "../../core/mines/game.ts";
import { minesDailyText } from "../../locales/mines/daily.ts";
import { figuresText } from "../../locales/mines/figures.ts";
import { minesKeys } from "../../locales/mines/keys.ts";
import { minesResultsText } from "../../locales/mines/results.ts";
import { presetNames } from "../../locales/mines/title.ts";
import type { GameViews } from "../game/views.ts";
import { lazy } from "../lazy.tsx";
import { MinesHowTo } from "./how-to.tsx";
import { boundKeyRows } from "./key-settings.tsx";
import { dealNames, MinesRecords } from "./records.tsx";
import { minesScoring } from "./scoring.ts";
import { shownSeconds } from "./seconds.ts";
import { MinesSettings } from "./settings.tsx";

const TILE =
  "M4 2.5h8A1.5 1.5 0 0 1 13.5 4v8a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 12V4A1.5 1.5 0 0 1 4 2.5Z";

const asClock = (ms: number): string =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

export const minesViews: GameViews<Mines> = {
  Modes: lazy(() => import("./modes.tsx").then((module) => module.MinesModes)),
  OpenFile: lazy(() => import("./replay/open.tsx").then((module) => module.OpenDialog)),
  Replay: lazy(() => import("./replay/replay.tsx").then((module) => module.MinesReplay)),
  HowTo: MinesHowTo,
  Settings: MinesSettings,
  Records: MinesRecords,
  keys: minesKeys,
  modeNames: presetNames,
  dealNames,
  styleNames: (language, { speedPlayer }): Record<string, string> =>
    speedPlayer ? { [NO_FLAGS]: figuresText[language].figures.noFlags[0] } : {},
  columnsOf: async (...row) => (await import("./speed/columns.ts")).columnsOf(...row),
  boundKeys: boundKeyRows,
  scoring: minesScoring,
  daily: {
    mark: { d: TILE, color: "var(--warm)" },
    hasStars: false,
  },
  dailyWords: {
    rule: { en: minesDailyText.en.rule, zh: minesDailyText.zh.rule },
    stripKey: { en: minesDailyText.en.strip, zh: minesDailyText.zh.strip },
    scoreWords: (language, ms) => minesResultsText[language].seconds((ms / 1000).toFixed(1)),
    mistakeWords: (language, mines) => minesDailyText[language].mistakes(mines),
    boardWords: (_, day) => `${dailySize(day).width}×${dailySize(day).height}`,
  },
  // An imported game is named by its board alone.
  titleOf(language, { width, height, mines }, mode, modeName) {
    const preset = (Object.keys(PRESETS) as Preset[]).find((name) => {
      const size = PRESETS[name];
      return size.width === width && size.height === height && size.mines === mines;
    });
    const board = preset ? presetNames[language][preset] : `${width}×${height}`;
    return mode === preset || mode === "imported" ? board : `${modeName} · ${board}`;
  },
  resultLine: (language, { timeMs }, settings) =>
    minesResultsText[language].seconds(shownSeconds(timeMs, settings)),
  unfinishedLine: (language, { mode }, { elapsed }) =>
    minesResultsText[language].unfinished(presetNames[language][mode as Preset], asClock(elapsed)),
};
