import type { Drops } from "../../core/drops/game.ts";
import { dropsResultsText } from "../../locales/drops/results.ts";
import type { Scoring } from "../game/views.ts";

export const dropsScoring: Scoring<Drops> = {
  of: ({ clicks }) => clicks,
  words: (language, clicks) => dropsResultsText[language].clicks(clicks),
};
