const en = {
  seconds: (seconds: string): string => `${seconds} s`,
  unfinished: (preset: string, clock: string): string => `${preset}, ${clock} in`,
};

const zh: typeof en = {
  seconds: (seconds) => `${seconds} 秒`,
  unfinished: (preset, clock) => `扫雷${preset}，已用 ${clock}`,
};

export const minesResultsText = { en, zh };
