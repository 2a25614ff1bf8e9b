const en = {
  clickChord: "Clicking a number chords",
  flagWin: "Flagging every mine wins",
  questionMarks: "Question marks",
  speedPlayer: "Speed player",
  aboutSpeedPlayer:
    "Shows 3BV/s, ZiNi, averages and no-flag records, and keeps your mouse’s path in replays.",
};

const zh: typeof en = {
  clickChord: "单击数字就翻开周围",
  flagWin: "插对所有的旗也算赢",
  questionMarks: "问号标记",
  speedPlayer: "竞速玩家",
  aboutSpeedPlayer: "显示 3BV/s、ZiNi、平均成绩和盲扫纪录，回放里还会留下鼠标轨迹。",
};

export const minesSettingsText = { en, zh };
