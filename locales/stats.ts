const count = (number: number, thing: string): string =>
  `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;

const en = {
  empty: {
    title: "Your first win starts it all",
    about: "Clear a board in either game, and your days, streaks and records will grow here.",
    play: "Back to the game",
  },
  daysPlayed: "Days played",
  bestStreak: "Best streak",

  heat: {
    span: (from: string, to: string): string => `${from} – ${to}`,
    summary: (days: number, both: number): string =>
      `A win on ${count(days, "day")}${both > 0 ? `, and both dailies on ${both}` : ""}.`,
    month: (month: string, days: number): string => `${month}: ${count(days, "day")}`,
    levels: ["No win", "A win", "One daily", "Both dailies"],
    rest: "Rest day",
    earlier: "Earlier weeks",
    later: "Later weeks",
  },

  unplayed: (game: string): string => `No ${game} records yet.`,
  winRate: (percent: number): string => `Win rate ${percent}%`,
  wonOf: (won: number, games: number): string => `${won.toLocaleString("en")} of ${count(games, "game")} won`,
  winStreak: (now: number, best: number): string => `Win streak ${now}, best ${best}`,
  bestTime: (deal: string): string => `Best, ${deal.toLowerCase()}`,
  seconds: (seconds: string): string => `${seconds} s`,
  spread: "Winning times",
  bar: (from: string, to: string, wins: number): string => `${from} to ${to}: ${count(wins, "win")}`,

  difficulty: "Difficulty",
  bestScore: "Best score",
  bestLevel: "Top level",
  cleared: "Levels cleared",

  solved: (solved: number): string => `${solved} solved`,
  solvedOf: (solved: number, all: number): string => `${solved} of ${all} solved`,
  starsOf: (stars: number, all: number): string => `${stars} of ${all} stars`,
  dailies: "Daily puzzles",
  onTime: "On time",
  late: "Late",
  everyDevice: "These figures add up all your synced devices. A current win streak is this device’s own.",
};

const zh: typeof en = {
  empty: {
    title: "从第一场胜利开始",
    about: "随便哪个游戏赢上一局，玩过的日子、连胜和纪录就会在这里慢慢长出来。",
    play: "回去玩一局",
  },
  daysPlayed: "累计天数",
  bestStreak: "最长连续",

  heat: {
    span: (from, to) => `${from} – ${to}`,
    summary: (days, both) => `有 ${days} 天赢过${both > 0 ? `，其中 ${both} 天做完了两道每日题` : ""}。`,
    month: (month, days) => `${month}：${days} 天`,
    levels: ["没赢", "赢过", "一道每日题", "两道每日题"],
    rest: "休息日",
    earlier: "往前看",
    later: "往后看",
  },

  unplayed: (game) => `${game}还没有纪录。`,
  winRate: (percent) => `胜率 ${percent}%`,
  wonOf: (won, games) => `${games} 局 ${won} 胜`,
  winStreak: (now, best) => `连胜 ${now} 局，最多 ${best} 局`,
  bestTime: (deal) => `${deal}最快`,
  seconds: (seconds) => `${seconds} 秒`,
  spread: "用时分布",
  bar: (from, to, wins) => `${from}至 ${to}：${wins} 局`,

  difficulty: "难度",
  bestScore: "最高分",
  bestLevel: "最远关卡",
  cleared: "累计过关",

  solved: (solved) => `已解开 ${solved} 道`,
  solvedOf: (solved, all) => `共 ${all} 道，已解开 ${solved} 道`,
  starsOf: (stars, all) => `共 ${all} 颗星，已得 ${stars} 颗`,
  dailies: "每日一题",
  onTime: "当天完成",
  late: "补做",
  everyDevice: "以上是所有已同步设备的合计，只有当前连胜按本机算。",
};

export const statsText = { en, zh };
