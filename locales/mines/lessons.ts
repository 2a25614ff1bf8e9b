import type { Lesson } from "../../core/mines/learn/course.ts";

type Lessons = Record<Lesson, readonly [title: string, idea: string]>;

const en: Lessons = {
  numbers: [
    "What a number means",
    "A number counts the mines in the eight cells around it, corners included. Click or tap a covered cell to open it, but only if it is safe: opening a mine loses the game.",
  ],
  flags: [
    "Flags",
    "When a number has just as many covered neighbours as it shows, they are all mines. Flag one with a right click, a long press or the F key.",
  ],
  chords: [
    "Chords",
    "Once a number has all its flags, click, tap or press Enter on the number itself. That is a chord: it opens all its other neighbours at once.",
  ],
  single: [
    "One number at a time",
    "Find a number with just as many covered neighbours as it shows: those are mines. Then find a number that has all its mines: its other neighbours are safe.",
  ],
  "1-1": [
    "The 1-1",
    "Two 1s side by side: if every covered cell of one also touches the other, they share one mine. The other 1’s remaining cells are safe.",
  ],
  "1-2": [
    "The 1-2",
    "A 1 beside a 2 allows only one mine in the cells they share. If the 2 has just one other cell, that is a mine, and the 1’s other cells are safe.",
  ],
  "1-2-1": [
    "The 1-2-1",
    "When 1-2-1 runs along a wall of covered cells, the mines face the two 1s. Every other cell that these numbers touch is safe.",
  ],
  "1-2-2-1": [
    "The 1-2-2-1",
    "When 1-2-2-1 runs along a wall of covered cells, the mines face the two 2s. Every other cell that these numbers touch is safe.",
  ],
  reduction: [
    "Reduction",
    "Subtract the flags around each number: a 3 beside two flags acts as a 1. Then look for a 1-1 or a 1-2 in what is left.",
  ],
  chain: [
    "Chains",
    "When two numbers are not enough, suppose that a cell is a mine, and follow the numbers along. If one of them ends up with too many mines or too few, the cell is safe.",
  ],
  count: [
    "Counting the mines",
    "Work out the fewest mines that would satisfy the numbers. If only that many are left, a cell is safe if it touches no number, or if a mine there would take the total higher.",
  ],
  guessing: [
    "Guessing well",
    "With nothing certain, compare risks. If a number still needs 1 mine among 2 cells, each risks 1 in 2; among 5, only 1 in 5. Judge a cell by its worst number, or with none, by mines left ÷ unflagged cells.",
  ],
};

const zh: Lessons = {
  numbers: [
    "数字的含义",
    "数字表示它周围八格（含斜角）里有几颗雷。点一下格子就能翻开；翻到雷就输了，所以只翻能确定安全的。",
  ],
  flags: ["插旗", "数字周围没翻开的格子正好和数字一样多，那它们全是雷。右键、长按或按 F 就能插旗。"],
  chords: [
    "双击",
    "数字周围的旗插够了，就点一下这个数字（或按回车）。这叫“双击”，不过点一下就够：它周围其余的格子会一起翻开。",
  ],
  single: [
    "一次看一个数字",
    "先找一个数字，周围没翻开的格子正好和它一样多：那些格子是雷。再找雷已经够了的数字：它周围其余的格子是安全的。",
  ],
  "1-1": [
    "1-1 定式",
    "两个 1 挨着：如果一个 1 周围没翻开的格子全都挨着另一个 1，它们就共用一颗雷，另一个 1 周围其余的格子都安全。",
  ],
  "1-2": [
    "1-2 定式",
    "1 挨着 2：共用的格子里最多一颗雷。如果 2 另外只剩一格，那一格就是雷，而 1 剩下的格子是安全的。",
  ],
  "1-2-1": ["1-2-1 定式", "1-2-1 贴着一排没翻开的格子时，雷正对着两个 1。这几个数字挨着的其余格子都安全。"],
  "1-2-2-1": [
    "1-2-2-1 定式",
    "1-2-2-1 贴着一排没翻开的格子时，雷正对着两个 2。这几个数字挨着的其余格子都安全。",
  ],
  reduction: ["减法", "把数字减去它周围的旗：挨着两面旗的 3 就相当于 1。再在剩下的数里找 1-1 或 1-2。"],
  chain: [
    "连锁推理",
    "两个数字定不下来时，假设某一格是雷，顺着数字往下推。只要有一个数字的雷多了或不够，那一格就是安全的。",
  ],
  count: [
    "数雷",
    "先算出这些数字最少还要几颗雷。如果剩下的雷正好这么多，不挨着数字的格子就安全；放上雷会让总数超出的格子也安全。",
  ],
  guessing: [
    "猜得聪明",
    "没有能确定的格子时，就比风险：还差 1 颗雷的数字，挨着 2 格是二分之一，挨着 5 格只有五分之一；一格按它最危险的数字算。不挨数字的格子，风险是剩余雷数除以没插旗的格数。",
  ],
};

export const lessonText = { en, zh };
