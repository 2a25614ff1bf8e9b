const en = {
  puzzle: (number: number): string => `Puzzle ${number}`,
  range: (from: number, to: number): string => `${from}–${to}`,
  play: (number: number): string => `Play puzzle ${number}`,
  next: "Next puzzle",
  all: "All puzzles",
  earned: (stars: number, most: number): string => `${stars} of ${most} stars`,
  about: "Clear each board at par. Undo is free.",
  lessons: {
    fill: "A click adds one unit of water. At five, a drop bursts.",
    chain: "A burst feeds the drops around it, and full ones burst in turn.",
    gap: "A droplet crosses empty cells to the first drop in its way.",
    order: "Order matters: a drop that has burst catches nothing.",
    patience: "The biggest chain on offer is not always the best start.",
    "top-up": "Top a drop up first, and let a chain from elsewhere burst it.",
    empty: "A click on an empty cell makes a drop that can catch droplets.",
    together: "Classic rules: droplets fly together, and a drop takes all that land at once.",
  },
};

const zh: typeof en = {
  puzzle: (number) => `第 ${number} 题`,
  range: (from, to) => `第 ${from}–${to} 题`,
  play: (number) => `来做第 ${number} 题`,
  next: "下一题",
  all: "全部谜题",
  earned: (stars, most) => `${stars} / ${most} 颗星`,
  about: "用最少的步数清空棋盘，可以随意悔棋。",
  lessons: {
    fill: "点一下加一滴水，加到第五滴，水珠就会爆开。",
    chain: "爆开的水会溅给四周的水珠，满了的就跟着爆。",
    gap: "溅出的水滴会飞过空格，落进碰到的第一颗水珠。",
    order: "先后顺序很要紧：爆掉的水珠就接不到水了。",
    patience: "眼前最长的连锁，未必是最好的第一步。",
    "top-up": "先把一颗水珠加满，再让别处的连锁引爆它。",
    empty: "空格也能点：造一颗水珠出来，接住飞过的水滴。",
    together: "经典规则：水滴同时飞行，一起落下的会被水珠全部吸收。",
  },
};

export const puzzlesText = { en, zh };
