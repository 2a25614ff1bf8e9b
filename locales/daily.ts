const en = {
  title: "Daily puzzles",
  play: "Play today’s",
  waiting: "not done",
  onTime: "done on time",
  late: "done late",
  doneToday: "Done",
  day: (date: string, standings: readonly string[]): string => `${date}. ${standings.join(". ")}`,
  standing: (game: string, parts: readonly string[]): string => `${game}: ${parts.join(", ")}`,
  pastGame: "Game to play on a past day",
  month: (month: string, game: string): string => `${month}, pick a day to play ${game}`,
  earlier: "Earlier month",
  later: "Later month",
  key: "Done late",
  lateNote: "A past puzzle is marked late. It counts for the day you win it, and does not mend a streak.",

  newDay: "A new day, a new puzzle.",
  notNow: "Not now",
  todays: "Play today",
  next: "Next daily",

  friends: "Friends’ results",
  copyByHand: "The browser did not let this page use the clipboard. Copy the text from here.",

  restDays: "Rest days",
  restAbout: "Missing one won’t break your streak. Pick up to six.",
};

const zh: typeof en = {
  title: "每日一题",
  play: "做今天的题",
  waiting: "未完成",
  onTime: "当天完成",
  late: "补做完成",
  doneToday: "已完成",
  day: (date, standings) => `${date}。${standings.join("；")}`,
  standing: (game, parts) => `${game}：${parts.join("，")}`,
  pastGame: "补做哪个游戏",
  month: (month, game) => `${month}，选一天玩${game}`,
  earlier: "上个月",
  later: "下个月",
  key: "补做",
  lateNote: "往日的题可以补做，算在做出来的那一天，接不上已经断掉的连续天数。",

  newDay: "新的一天，新题来了。",
  notNow: "待会儿",
  todays: "今天的题",
  next: "下一道题",

  friends: "好友榜",
  copyByHand: "浏览器不让这个页面写入剪贴板，请从这里手动复制。",

  restDays: "休息日",
  restAbout: "休息日不玩，连续天数也不会断。最多选六天。",
};

export const dailyText = { en, zh };
