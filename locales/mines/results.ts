import { secondsText } from "./seconds.ts";

const en = {
  seconds: secondsText.en,
  unfinished: (preset: string, clock: string): string => `${preset}, ${clock} in`,
};

const zh: typeof en = {
  seconds: secondsText.zh,
  unfinished: (preset, clock) => `扫雷${preset}，已用 ${clock}`,
};

export const minesResultsText = { en, zh };
