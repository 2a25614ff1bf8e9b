const en = {
  title: "Over the weeks",
  series: "Mode to plot",
  range: "Time to plot",
  ranges: { weeks: "12 weeks", year: "Year", all: "All" },
  time: {
    mean: "Average winning time",
    rate: "Win rate",
    value: (seconds: number): string => `${seconds} s`,
  },
  level: {
    mean: "Average level reached",
    rate: "Share of levels cleared",
    value: (level: number): string => `${level}`,
  },
  best: "Personal best",
  bestOf: (score: string): string => `a personal best of ${score}`,
  period: (date: string, weeks: number): string =>
    weeks === 1 ? `Week of ${date}` : `${weeks} weeks from ${date}`,
  point: (when: string, what: string): string => `${when}: ${what}`,
  share: (percent: number, wins: number, games: number): string => `${percent}% (${wins} of ${games})`,
  thisWeek: "This week",
  when: "When",
  table: "As a table",
  none: "No games in this time.",
};

const zh: typeof en = {
  title: "每周走势",
  series: "要看的模式",
  range: "要看的时段",
  ranges: { weeks: "12 周", year: "一年", all: "全部" },
  time: { mean: "胜局平均用时", rate: "胜率", value: (seconds) => `${seconds} 秒` },
  level: { mean: "平均闯到第几关", rate: "过关率", value: (level) => `${level} 关` },
  best: "个人纪录",
  bestOf: (score) => `个人纪录 ${score}`,
  period: (date, weeks) => (weeks === 1 ? `${date}那一周` : `${date}起的 ${weeks} 周`),
  point: (when, what) => `${when}：${what}`,
  share: (percent, wins, games) => `${percent}%（${wins}/${games}）`,
  thisWeek: "本周",
  when: "时间",
  table: "看表格",
  none: "这段时间没有对局。",
};

export const trendsText = { en, zh };
