import type { Lesson } from "../../core/mines/learn/course.ts";

type Lessons = Record<Lesson, readonly [title: string, idea: string]>;

const en: Lessons = {
  numbers: [
    "What a number means",
    "A number counts the mines in the eight cells around it, corners included. Opening a mine loses the game, so open only what the numbers prove safe.",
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
    "Find a number with just enough covered neighbours: those are mines. Then find a number that those mines satisfy: its other neighbours are safe.",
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
    "When no two numbers decide, suppose that a cell is a mine and follow the numbers along. If one of them then cannot be met, the cell is safe.",
  ],
  count: [
    "Counting the mines",
    "Near the end, see how many mines are left. If the numbers need them all, the cells that touch no number are safe, and so is any cell that would need one mine too many.",
  ],
  guessing: [
    "Guessing well",
    "With nothing certain, compare risks. A number that needs 1 mine among 2 cells risks 1 in 2, among 5 only 1 in 5; judge a cell by its worst number. Away from numbers, the risk is the mines left over the covered cells.",
  ],
};

const zh: Lessons = {
  numbers: ["数字的含义", "数字表示它周围八格（含斜角）里有几颗雷。翻到雷就输了，所以只翻能确定安全的格子。"],
  flags: ["插旗", "数字周围没翻开的格子正好和数字一样多，那它们全是雷。右键、长按或按 F 就能插旗。"],
  chords: [
    "双击",
    "数字周围的旗插够了，就点一下这个数字（或按回车）。这叫“双击”，不过点一下就够：它周围其余的格子会一起翻开。",
  ],
  single: [
    "一次看一个数字",
    "先找周围格子刚好够数的数字：那些格子是雷。再找雷已经够了的数字：它周围其余的格子是安全的。",
  ],
  "1-1": [
    "1-1 定式",
    "两个 1 挨着：如果一个 1 的格子全都挨着另一个 1，它们就共用一颗雷，另一个 1 剩下的格子是安全的。",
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
    "两个数字定不下来时，假设某一格是雷，顺着数字往下推。只要有一个数字凑不上，那一格就是安全的。",
  ],
  count: [
    "数雷",
    "快扫完时，看看还剩几颗雷。如果数字要用掉全部的雷，不挨着数字的格子就安全；会让雷多出一颗的格子也安全。",
  ],
  guessing: [
    "猜得聪明",
    "没有能确定的格子时，就比风险：还差 1 颗雷的数字，挨着 2 格是二分之一，挨着 5 格只有五分之一；一格按它最危险的数字算。不挨数字的格子，风险是剩余雷数除以未翻开的格数。",
  ],
};

export const lessonText = { en, zh };
