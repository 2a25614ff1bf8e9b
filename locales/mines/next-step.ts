const en = {
  fastest: "Faster than each of your last twelve wins.",
  faster: (seconds: string): string => `${seconds} s faster than the average of your last twelve wins.`,
  ready: (wins: number, games: number): string =>
    wins === games
      ? `You have won your last ${games} without help.`
      : `You have won ${wins} of your last ${games} without help.`,
  trySize: (preset: string): string => `Try ${preset}`,
  tryGrade: (grade: string): string => `Try the logic “${grade}”`,
};

const zh: typeof en = {
  fastest: "比你之前赢的十二局都快。",
  faster: (seconds) => `比你之前十二局的平均用时快 ${seconds} 秒。`,
  ready: (wins, games) =>
    wins === games ? `最近 ${games} 局没用辅助全赢了。` : `最近 ${games} 局里没用辅助赢了 ${wins} 局。`,
  trySize: (preset) => `试试${preset}`,
  tryGrade: (grade) => `试试“${grade}”推理`,
};

export const nextStepText = { en, zh };
