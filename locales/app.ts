const en = {
  name: "Dropsweeper",
  newTab: "New Tab",
  games: { mines: "Minesweeper", drops: "Ten Drops" },
  presets: { beginner: "Beginner", intermediate: "Intermediate", expert: "Expert", custom: "Custom" },
  pickGame: "Games",
  streak: "Day streak",
  wins: "Wins",
  more: "More",
  quiet: "Quiet new tabs",
  openInTab: "Open in a tab",
  play: "Play",
  /** Slots that no door leads to, by mode. */
  asides: { practice: "Practice", imported: "Imported" } as Record<string, string>,
  daily: "Daily",
  late: "late",
  dailyDone: ", today’s is done",
  dailyWaiting: ", today’s is waiting",
};

const zh: typeof en = {
  name: "滴水扫雷",
  newTab: "新标签页",
  games: { mines: "扫雷", drops: "十滴水" },
  presets: { beginner: "初级", intermediate: "中级", expert: "高级", custom: "自定义" },
  pickGame: "游戏",
  streak: "连续天数",
  wins: "胜局",
  more: "更多",
  quiet: "让新标签页安静下来",
  openInTab: "在标签页中打开",
  play: "开玩",
  asides: { practice: "练习", imported: "导入" },
  daily: "每日",
  late: "补做",
  dailyDone: "，今天的已完成",
  dailyWaiting: "，今天的还没做",
};

export const appText = { en, zh };
