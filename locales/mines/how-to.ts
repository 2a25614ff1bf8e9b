const en = [
  "Click to open a cell. A number counts the mines among the eight cells around it. Open a mine, and you lose.",
  "Flag a mine with a right click, a long press or F. This 1 touches one covered cell, so that is the mine.",
  "When a number has all its flags, click it to open the rest around it: that is a chord. Open every safe cell to win.",
];

const zh: typeof en = [
  "点一格把它翻开。数字表示周围八格里有几颗雷。翻到雷就输了。",
  "右键、长按或按 F 插旗。这个 1 旁边只剩一格没翻开，那一格就是雷。",
  "旗插够了，点一下数字就能翻开它周围的其余格子，这叫“双击”。翻完所有安全格就赢了。",
];

export const minesHowTo = { en, zh };
