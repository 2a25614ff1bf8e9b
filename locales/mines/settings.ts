const en = {
  clickChord: "Clicking a number chords",
  flagWin: "Flagging every mine wins",
  questionMarks: "Question marks",
};

const zh: typeof en = {
  clickChord: "单击数字就翻开周围",
  flagWin: "插对所有的旗也算赢",
  questionMarks: "问号标记",
};

export const minesSettingsText = { en, zh };
