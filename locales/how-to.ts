const en = {
  mines: [
    "Click to open a cell. A number counts the mines among the eight cells around it.",
    "Flag a mine with a right click, a long press or F. This 1 touches one covered cell, so that is the mine.",
    "When a number has all its flags, click it to open the rest around it. Open every safe cell to win.",
  ],
  drops: [
    "Each click spends a shot and adds water. A full drop, with four units, bursts at the fifth.",
    "A burst sends a droplet each way. It crosses empty cells and feeds the first drop that it meets.",
    "Set off chains to clear the board before your shots run out. A cleared level earns more shots.",
  ],
};

const zh: typeof en = {
  mines: [
    "点一格把它翻开。数字表示周围八格里有几颗雷。",
    "右键、长按或按 F 插旗。这个 1 旁边只剩一格没翻开，那一格就是雷。",
    "旗插够了，点一下数字就能翻开它周围的其余格子。翻完所有安全格就赢了。",
  ],
  drops: [
    "每点一下用掉一滴水。水珠最多装四滴，第五滴会让它爆开。",
    "爆开的水珠向四个方向各溅出一滴，飞过空格，落进碰到的第一颗水珠。",
    "引发连锁，在水用完之前清空棋盘。过关会奖励更多的水。",
  ],
};

export const howToText = { en, zh };
