const en = [
  "Each click spends a shot and adds water. A full drop, with four units, bursts at the fifth.",
  "A burst sends a droplet each way. It crosses empty cells and feeds the first drop that it meets.",
  "Set off chains to clear the board before your shots run out. A cleared level earns more shots.",
];

const zh: typeof en = [
  "每点一下用掉一滴水。水珠最多装四滴，第五滴会让它爆开。",
  "爆开的水珠向四个方向各溅出一滴，飞过空格，落进碰到的第一颗水珠。",
  "引发连锁，在水用完之前清空棋盘。过关会奖励更多的水。",
];

export const dropsHowTo = { en, zh };
