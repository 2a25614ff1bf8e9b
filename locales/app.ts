const en = {
  name: "Dropsweeper",
  newTab: "New Tab",
  pickGame: "Games",
  streak: "Day streak",
  wins: "Wins",
  more: "More",
  hide: "Hide",
  hideGame: "Hide the game (B)",
  openInTab: "Open in a tab",
  play: "Play",
  /** The kinds of slot that no button leads to. */
  slotLabels: { practice: "Practice", imported: "Imported" } as Record<string, string>,
  daily: "Daily",
  dailyDone: ", today’s is done",
  dailyWaiting: ", today’s is waiting",
};

const zh: typeof en = {
  name: "滴水扫雷",
  newTab: "新标签页",
  pickGame: "游戏",
  streak: "连续天数",
  wins: "胜局",
  more: "更多",
  hide: "隐藏",
  hideGame: "隐藏游戏（B）",
  openInTab: "在标签页中打开",
  play: "开玩",
  slotLabels: { practice: "练习", imported: "导入" },
  daily: "每日",
  dailyDone: "，今天的已完成",
  dailyWaiting: "，今天的还没做",
};

export const appText = { en, zh };
