const en = {
  board: (width: number, height: number): string => `Ten Drops, ${width} by ${height}`,
  /** By a cell's value. */
  water: ["empty", "1", "2", "3", "4, full", "mine", "stone", "rising mirror", "falling mirror"],
  shots: "Shots",
  level: "Level",
  score: "Score",
  left: "Drops",
  clicks: "Clicks",
  par: "Par",
  bestKnown: "Best known",
  hint: "Hint",
  preview: "Preview",
  undo: "Undo",
  restart: "Start again",
  begin: "Click a drop to fill it. Burst them all.",
};

const zh: typeof en = {
  board: (width, height) => `十滴水，${width}列${height}行`,
  water: ["空", "1", "2", "3", "4，已满", "水雷", "石头", "上斜镜子", "下斜镜子"],
  shots: "可用水滴",
  level: "关卡",
  score: "得分",
  left: "剩余水珠",
  clicks: "步数",
  par: "最少",
  bestKnown: "已知最少",
  hint: "提示",
  preview: "预览",
  undo: "悔一步",
  restart: "重来",
  begin: "点水珠加水，把它们全部点爆。",
};

export const dropsText = { en, zh };
