import { dailyPar } from "../../core/drops/daily.ts";
import { dropsDailyText } from "../../locales/drops/daily.ts";
import { dropsResultsText } from "../../locales/drops/results.ts";
import type { DailyWords } from "../game/views.ts";

export const dropsDailyWords: DailyWords = {
  rule: { en: dropsDailyText.en.rule, zh: dropsDailyText.zh.rule },
  stripKey: { en: dropsDailyText.en.strip, zh: dropsDailyText.zh.strip },
  scoreWords: (language, clicks) => dropsResultsText[language].clicks(Math.round(10 * clicks) / 10),
  boardWords: (language, day) => dropsDailyText[language].par(dailyPar(day)),
};
