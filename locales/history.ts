const en = {
  game: "Game",
  all: "All",
  mode: "Mode",
  allModes: "All modes",
  bestsOnly: "Personal bests",
  modes: {
    daily: "Daily",
    puzzle: "Puzzle",
    shared: "Shared",
  } as Record<string, string>,
  outcomes: { won: "Won", lost: "Lost", abandoned: "Unfinished", rescued: "Won after undo" },
  best: "Best",
  formerBest: "Former best",
  assisted: "assisted",
  shown: (games: number): string => (games === 1 ? "1 game" : `${games} games`),
  none: "Finish a game, and it waits here to be replayed and reviewed.",
  noneLikeThat: "No such game yet.",
  unread: "The history could not be read.",
  kept: (games: number): string => `The last ${games} games and every personal best stay on this device.`,
  openFile: "Open a file",
};

const zh: typeof en = {
  game: "游戏",
  all: "全部",
  mode: "模式",
  allModes: "所有模式",
  bestsOnly: "个人纪录",
  modes: {
    daily: "每日一题",
    puzzle: "谜题",
    shared: "分享的局",
  },
  outcomes: { won: "胜", lost: "负", abandoned: "未完成", rescued: "悔棋后胜" },
  best: "纪录",
  formerBest: "曾是纪录",
  assisted: "用过辅助",
  shown: (games) => `共 ${games} 局`,
  none: "玩完一局，就能在这里回放和复盘。",
  noneLikeThat: "还没有这样的对局。",
  unread: "没能读出历史对局。",
  kept: (games) => `最近 ${games} 局和所有个人纪录都保存在这台设备上。`,
  openFile: "打开文件",
};

export const historyText = { en, zh };
