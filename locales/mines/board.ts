export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

const en = {
  board: (width: number, height: number, mines: number): string =>
    `Minesweeper, ${width} by ${height}, ${count(mines, "mine")}`,
  minesLeft: "Mines left",
  seconds: "Seconds",
  penalty: "Seconds added",
  flagMode: "Flag mode",
  flagWord: "Flag",
  newWord: "New",
  odds: "Odds",
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  covered: "covered",
  flag: "flag",
  question: "question mark",
  blank: "blank",
  mine: "mine",
  exploded: "exploded mine",
  wrongFlag: "wrong flag",
  start: "start here",
  begin: "Open any cell. The first one is always safe.",
  beginLaid: "Open any cell. The mines are already laid.",
  beginDaily: "Start at the marked cell. A mine costs 20 s, and you play on.",
  beginAtStart: "Start at the marked cell.",
};

const zh: typeof en = {
  board: (width, height, mines) => `扫雷，${width}列${height}行，${mines}颗雷`,
  minesLeft: "剩余雷数",
  seconds: "用时（秒）",
  penalty: "加罚秒数",
  flagMode: "插旗模式",
  flagWord: "插旗",
  newWord: "新一局",
  odds: "概率",
  pause: "暂停",
  resume: "继续",
  paused: "已暂停",
  covered: "未翻开",
  flag: "已插旗",
  question: "问号",
  blank: "空白",
  mine: "雷",
  exploded: "踩中的雷",
  wrongFlag: "插错的旗",
  start: "从这里开始",
  begin: "随便点一格，第一下不会踩雷。",
  beginLaid: "随便点一格，雷已经布好了。",
  beginDaily: "从标记的格子开始。踩雷加 20 秒，可以接着玩。",
  beginAtStart: "从标记的格子开始。",
};

export const minesText = { en, zh };
export type MinesText = typeof en;
