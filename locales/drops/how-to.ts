const en = [
  "Each click spends a shot and adds water. A full drop, with four units, bursts at the fifth.",
  "A burst sends a droplet each way. It crosses empty cells and feeds the first drop that it meets.",
  "Set off chains to clear the board before your shots run out. A cleared level earns more shots.",
  "Each burst scores a point. In Journey a chain’s second burst scores 2, its third 3, and so on. There and in Classic, every three bursts of a chain earn a shot.",
  "Par is the fewest clicks that clear a board. Par without a hint earns three stars, up to two clicks more earn two, and any clearing earns one.",
  "A stone stops a droplet, and a mirror turns it. A mine must be cleared: a click or any water sets it off, and it splashes its eight neighbours.",
];

const zh: typeof en = [
  "每点一下用掉一滴水。水珠最多装四滴，第五滴会让它爆开。",
  "爆开的水珠向四个方向各溅出一滴，飞过空格，落进碰到的第一颗水珠。",
  "引发连锁，在水用完之前清空棋盘。过关会奖励更多的水。",
  "每爆一颗得一分。在旅程里，连锁的第二颗得 2 分，第三颗得 3 分，依此类推。旅程和经典里，连锁每爆三颗还奖励一滴水。",
  "“最少”是清空棋盘所需的最少步数。不用提示达到它得三星，多一两步得两星，清空就有一星。",
  "石头挡住水滴，镜子让它拐弯。水雷必须清掉：点它或让水碰到它就会爆，给周围八格各溅一滴。",
];

export const dropsHowTo = { en, zh };
