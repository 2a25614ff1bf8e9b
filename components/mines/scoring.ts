import type { Mines } from "../../core/mines/game.ts";
import { minesResultsText } from "../../locales/mines/results.ts";
import type { Scoring } from "../game/views.ts";

export const inSeconds = (ms: number): string => (ms / 1000).toFixed(3);

export const minesScoring: Scoring<Mines> = {
  of: (_, timeMs) => timeMs,
  words: (language, ms) => minesResultsText[language].seconds(inSeconds(ms)),
};
