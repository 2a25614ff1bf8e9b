const en = {
  today: "Today",
  links: "Links",
  mostVisited: "Most visited",
  addLink: "Add a link",
  editLinks: "Edit",
  editLinksLabel: "Edit links",
  settings: "Settings",
  streak: (days: number): string => (days === 1 ? "day streak" : "days in a row"),
  daily: "Today’s daily",
  dailyDone: "Daily done",
  resume: "Continue",
  play: "Play",
  freePlay: "A quick game",
  practice: "Practice",
  due: (count: number): string => `${count} to review`,
};

const zh: typeof en = {
  today: "今天",
  links: "链接",
  mostVisited: "常去的网站",
  addLink: "添加链接",
  editLinks: "编辑",
  editLinksLabel: "编辑链接",
  settings: "设置",
  streak: () => "天没间断",
  daily: "今日一题",
  dailyDone: "今日已完成",
  resume: "继续",
  play: "开玩",
  freePlay: "随手来一局",
  practice: "练习",
  due: (count) => `${count} 项待复习`,
};

export const todayText = { en, zh };
