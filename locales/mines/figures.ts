type Figure = readonly [name: string, meaning: string];

const average = (count: number, trimmed: string): Figure => [
  `Ao${count}`,
  `The average of your last ${count} unassisted wins at this size, less the ${trimmed}.`,
];

const en = {
  label: "Figures",
  figures: {
    time: ["Time", "Seconds from the first cell opened to the end."],
    projected: ["Est. time", "The seconds that the whole board would have taken at this pace."],
    bbbv: ["3BV", "The fewest left clicks that clear this board. Before a slash, how many of them you did."],
    rate: ["3BV/s", "The 3BV that you did, per second. Higher is faster."],
    efficiency: ["Efficiency", "The 3BV that you did, per click. Good chords take it over 100%."],
    clicks: ["L + R + C", "Your left, right and chord clicks, the wasted ones too."],
    zini: ["ZiNi", "The clicks that a greedy player who knew the mines would take, with flags and chords."],
    rqp: ["RQP", "Time divided by 3BV/s. Lower is better."],
    stnb: ["STNB", "A score for speed that compares across sizes and unfinished games. Higher is better."],
    openings: ["Openings", "Areas of blank cells, each of which one click opens."],
    islands: ["Islands", "Groups of numbers that touch no opening."],
    average5: average(5, "best and the worst"),
    average12: average(12, "best and the worst"),
    average100: average(100, "best five and the worst five"),
    noFlags: ["No flags", "Won without a single flag. Such wins keep records of their own."],
  } satisfies Record<string, Figure>,
  noFlagsMark: "NF",
  noFlagsBest: "Best",
  noFlags: "no flags",
  bestNoFlags: (best: string): string => `${best}, no flags`,
  columns: {
    width: "Width",
    height: "Height",
    mines: "Mines",
    solved: "3BV done",
    left: "Left clicks",
    right: "Right clicks",
    chords: "Chords",
  },
};

const zhAverage = (count: number, trimmed: number): Figure => [
  `Ao${count}`,
  `这个难度最近 ${count} 局无辅助胜局的平均用时，去掉最快、最慢各 ${trimmed} 局。`,
];

const zh: typeof en = {
  label: "数据",
  figures: {
    time: ["用时", "从翻开第一格到结束的秒数。"],
    projected: ["预计用时", "照这个速度扫完全盘需要的秒数。"],
    bbbv: ["3BV", "只用左键扫完这一盘最少要点几下。斜杠前是你已完成的部分。"],
    rate: ["3BV/s", "每秒完成的 3BV，越高越快。"],
    efficiency: ["效率", "每次点击完成的 3BV。双击用得好可以超过 100%。"],
    clicks: ["左+右+双", "左键、右键和双击的次数，废点也算在内。"],
    zini: ["ZiNi", "事先知道雷位、按贪心法插旗双击，扫完要点几下。"],
    rqp: ["RQP", "用时除以 3BV/s，越低越好。"],
    stnb: ["STNB", "速度评分，不同难度、没扫完的局都能比较，越高越好。"],
    openings: ["空", "点一下就能整片翻开的空白区域有几块。"],
    islands: ["岛", "不挨着任何空白区域的数字连成了几片。"],
    average5: zhAverage(5, 1),
    average12: zhAverage(12, 1),
    average100: zhAverage(100, 5),
    noFlags: ["盲扫", "一面旗都没插就赢了。盲扫另有自己的纪录。"],
  },
  noFlagsMark: "NF",
  noFlagsBest: "纪录",
  noFlags: "盲扫",
  bestNoFlags: (best) => `${best}（盲扫）`,
  columns: {
    width: "宽",
    height: "高",
    mines: "雷数",
    solved: "完成的 3BV",
    left: "左键",
    right: "右键",
    chords: "双击",
  },
};

export const figuresText = { en, zh };
