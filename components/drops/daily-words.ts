import { dailyPar } from "../../core/drops/daily.ts";
import { clicksText } from "../../locales/drops/clicks.ts";
import { dropsDailyText } from "../../locales/drops/daily.ts";
import type { DailyWords } from "../game/views.ts";

export const dropsDailyWords: DailyWords = {
  rule: { en: dropsDailyText.en.rule, zh: dropsDailyText.zh.rule },
  stripKey: { en: dropsDailyText.en.strip, zh: dropsDailyText.zh.strip },
  scoreWords: (language, clicks) => clicksText[language](Math.round(10 * clicks) / 10),
  boardWords: (language, day) => dropsDailyText[language].par(dailyPar(day)),
};
