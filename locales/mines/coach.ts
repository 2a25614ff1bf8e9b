const mines = (count: number): string => (count === 1 ? "1 mine" : `${count} mines`);
const are = (count: number, one: string, many: string): string => (count === 1 ? one : many);
const ticked = (count: number): string => are(count, "the ticked cell is safe", "the ticked cells are safe");

/** Two overlapping numbers. The first allows `allows` in the shared cells; the second needs `needs` in all. */
export interface Overlap {
  first: string;
  second: string;
  allows: number;
  needs: number;
  /** Whether known mines have lowered what either number needs. */
  isReduced: boolean;
  mines: number;
  safe: number;
}

const en = {
  look: (count: number): string => `Look at the circled ${are(count, "number", "numbers")}.`,
  lookAtCount: "Think about how many mines are left.",
  lookAtFlag: "One of your flags is wrong.",
  explain: "Explain",
  dismiss: "Hide the hint",
  thinking: "Thinking…",
  wrongFlags: (count: number): string =>
    are(count, "The crossed flag is wrong.", "The crossed flags are wrong."),
  side: { left: "left", right: "right", upper: "upper", lower: "lower" },
  named: (side: string, shows: number): string => `${side} ${shows}`,
  full: (shows: number): string =>
    shows === 1
      ? "The dashed 1 has only one covered neighbour, so that is a mine."
      : `The dashed ${shows} has only ${shows} covered neighbours, so ${shows === 2 ? "both are" : "they are all"} mines.`,
  allFull: "Each dashed number has just enough covered neighbours, so those are mines.",
  premises: "The dashed numbers prove the marked mines.",
  blank: (safe: number): string => `A blank touches no mine, so ${ticked(safe)}.`,
  met: (shows: number, safe: number): string =>
    `The circled ${shows} already touches ${shows === 1 ? "its mine" : `its ${shows} mines`}, so ${ticked(safe)}.`,
  inside: ({ first, second, needs, isReduced, safe }: Overlap): string =>
    `The ${second} ${isReduced ? "still " : ""}needs ${mines(needs)}, and all its cells touch the ${first} too. That satisfies the ${first}, so ${ticked(safe)}.`,
  overlap: ({ first, second, allows, needs, isReduced, mines: forced, safe }: Overlap): string =>
    `The ${second} ${isReduced ? "still " : ""}needs ${mines(needs)}, but the ${first} allows only ${allows} in the cells they share. So the ${second}’s other ${are(forced, "cell is a mine", "cells are mines")}${safe > 0 ? `, the ${first} is satisfied, and ${ticked(safe)}` : ""}.`,
  pattern: (name: string, isReduced: boolean, safe: number): string =>
    `${isReduced ? "Less their known mines, the circled numbers make" : "The circled numbers make"} a ${name}: the mines lie beside the ${name === "1-2-1" ? "1s" : "2s"}, so ${ticked(safe)}.`,
  cases: (safe: number): string =>
    `Try each way to give the circled numbers their mines: in every case that works, ${ticked(safe)}.`,
  noneLeft: (safe: number): string => `Count the mines: all of them are found, so ${ticked(safe)}.`,
  allPlaced: (left: number, numbers: number, safe: number): string =>
    `Count the mines: only ${left} ${are(left, "is", "are")} left, and the circled ${are(numbers, "number needs", "numbers need")} ${are(left, "it", "them all")}. So ${ticked(safe)}.`,
  countCases: (left: number, safe: number): string =>
    `Count the mines: in every way to place the ${left} that ${are(left, "is", "are")} left, ${ticked(safe)}.`,
  guess: (odds: string): string =>
    `Nothing is certain to be safe. The marked cell is the best guess, with a ${odds}% chance of a mine.`,
  tangled: "This position is too tangled to work out.",
  done: "Only mines are left.",
  place: (row: number, column: number): string => `row ${row} column ${column}`,
  places: (what: string, places: string[], more: number): string =>
    `${what}: ${places.join("; ")}${more > 0 ? `, and ${more} more` : ""}.`,
  marks: {
    number: "circled",
    premise: "dashed",
    safe: "safe",
    mine: "a mine",
    wrong: "wrong flag",
    guess: "best guess",
  },
  join: (sentences: string[]): string => sentences.join(" "),
  labelled: (label: string, more: string): string => `${label}, ${more}`,
  chance: (odds: string): string => `${odds}% chance of a mine`,
  oddsOn: "Each number is the chance of a mine, in percent. A tick is certainly safe.",
  oddsOff: "Odds hidden.",
  oddsTangled: "This position is too tangled for exact odds.",
  slip: (reason: string): string => `A slip: ${reason}`,
  mineByOne: (shows: number): string =>
    `the circled ${shows} had just enough cells left for its ${are(shows, "mine", "mines")}, and that was one of them.`,
  mineByPair: ({ first, second, allows, needs, isReduced }: Omit<Overlap, "mines" | "safe">): string =>
    `the circled ${second} ${isReduced ? "still " : ""}needed ${mines(needs)}, but the ${first} allowed only ${allows} in the cells they share. So that cell was a mine.`,
  mineByPattern: (name: string): string =>
    `the circled numbers make a ${name}, whose mines face the ${name === "1-2-1" ? "1s" : "2s"}.`,
  mineByNumbers: "every way to meet the circled numbers puts a mine there.",
  mineByCount: "counting the mines that were left proved one there.",
  mineSomehow: "the numbers proved a mine there.",
  trustedFlags: (count: number): string =>
    `Your chord trusted ${are(count, "a wrong flag", "wrong flags")}, now crossed.`,
  safeBy: (technique?: string): string =>
    `The ticked cell was provably safe${technique ? `, by ${technique}` : ""}.`,
  practise: "Practise this",
  fellShort: (grade: string): string => `No ${grade} board was found at this size. This one needs no guess.`,
  needless: (odds?: string): string => `A needless guess${odds ? ` (${odds}% risk)` : ""}.`,
  forced: (odds?: string): string =>
    `A forced guess${odds ? ` (${odds}% risk)` : ""}: no cell was provably safe.`,
  wasSafe: "The ticked cell was provably safe.",
  directions: ["up left", "up", "up right", "left", "", "right", "down left", "down", "down right"],
  neighbour: (direction: string, what: string): string => `${direction} ${what}`,
  around: (what: string, covered: number, flags: number, each: string[]): string =>
    `${what}, touching ${covered} covered and ${flags} flagged: ${each.join(", ")}.`,
  status: (left: number, safeLeft: number, seconds: number): string =>
    `${mines(left)} left, ${safeLeft} ${are(safeLeft, "cell", "cells")} to open, ${seconds} ${are(seconds, "second", "seconds")}.`,
  noUnfinished: "No number has a covered neighbour left.",
};

const zh: typeof en = {
  look: () => "看看圈出的数字。",
  lookAtCount: "想想还剩几颗雷。",
  lookAtFlag: "有一面旗插错了。",
  explain: "讲给我听",
  dismiss: "收起提示",
  thinking: "正在推算…",
  wrongFlags: () => "打叉的旗插错了。",
  side: { left: "左边", right: "右边", upper: "上面", lower: "下面" },
  named: (side, shows) => `${side}的 ${shows}`,
  full: (shows) =>
    `虚线圈里的 ${shows} 旁边只剩 ${shows} 格没翻开，${shows === 1 ? "那一格就是雷" : "所以都是雷"}。`,
  allFull: "虚线圈里的数字，周围没翻开的格子刚好够数，所以都是雷。",
  premises: "由虚线圈里的数字，可以推出标出的雷。",
  blank: () => "空白格周围没有雷，打勾的格子是安全的。",
  met: (shows) => `圈出的 ${shows} 周围已经有 ${shows} 颗雷，所以打勾的格子是安全的。`,
  inside: ({ first, second, needs, isReduced }) =>
    `「${second}」${isReduced ? "还差" : "要"} ${needs} 颗雷，而它的格子全都挨着「${first}」。「${first}」的雷这就够了，打勾的格子是安全的。`,
  overlap: ({ first, second, allows, needs, isReduced, safe }) =>
    `「${second}」${isReduced ? "还差" : "要"} ${needs} 颗雷，可它和「${first}」共用的格子里最多 ${allows} 颗，所以它剩下的格子是雷${safe > 0 ? `；「${first}」的雷也就够了，打勾的格子是安全的` : ""}。`,
  pattern: (name, isReduced) =>
    `${isReduced ? "减去已知的雷，" : ""}圈出的数字是 ${name} 定式：雷正对着两个 ${name === "1-2-1" ? 1 : 2}，打勾的格子是安全的。`,
  cases: () => "把圈出的数字周围的雷逐种摆一摆：凡是摆得通的，打勾的格子都不是雷。",
  noneLeft: () => "数数雷：全都找到了，所以打勾的格子是安全的。",
  allPlaced: (left) => `数数雷：只剩 ${left} 颗，全在圈出的数字旁边，所以打勾的格子是安全的。`,
  countCases: (left) => `数数雷：剩下的 ${left} 颗不管怎么摆，打勾的格子都不是雷。`,
  guess: (odds) => `没有能确定安全的格子了。标出的这格最值得一猜，是雷的概率为 ${odds}%。`,
  tangled: "这个局面太复杂，算不出来。",
  done: "剩下的全是雷。",
  place: (row, column) => `第${row}行第${column}列`,
  places: (what, places, more) => `${what}：${places.join("、")}${more > 0 ? `，另有${more}格` : ""}。`,
  marks: {
    number: "圈出",
    premise: "虚线圈",
    safe: "安全",
    mine: "是雷",
    wrong: "插错的旗",
    guess: "最值得猜",
  },
  join: (sentences) => sentences.join(""),
  labelled: (label, more) => `${label}，${more}`,
  chance: (odds) => `是雷的概率${odds}%`,
  oddsOn: "格子上的数是有雷的概率（%），打勾的一定安全。",
  oddsOff: "已隐藏概率。",
  oddsTangled: "这个局面太复杂，算不出精确的概率。",
  slip: (reason) => `失误：${reason}`,
  mineByOne: (shows) => `圈出的 ${shows} 周围剩下的格子刚好够数，那一格就是其中之一。`,
  mineByPair: ({ first, second, allows, needs, isReduced }) =>
    `圈出的「${second}」${isReduced ? "还差" : "要"} ${needs} 颗雷，可它和「${first}」共用的格子里最多 ${allows} 颗，所以那一格是雷。`,
  mineByPattern: (name) => `圈出的数字是 ${name} 定式，雷正对着两个 ${name === "1-2-1" ? 1 : 2}。`,
  mineByNumbers: "圈出的数字不管怎么摆，那一格都是雷。",
  mineByCount: "数一数剩下的雷，就能推出那里是雷。",
  mineSomehow: "从数字能推出那里是雷。",
  trustedFlags: () => "打叉的旗插错了，双击时信了它。",
  safeBy: (technique) => `打勾的格子当时${technique ? `用「${technique}」` : ""}就能确定安全。`,
  practise: "练一练这个",
  fellShort: (grade) => `这个尺寸没能排出「${grade}」的局，不过这一局仍然无猜。`,
  needless: (odds) => `这一步不必猜${odds ? `（${odds}% 是雷）` : ""}。`,
  forced: (odds) => `只能猜${odds ? `（${odds}% 是雷）` : ""}：当时没有能确定安全的格子。`,
  wasSafe: "打勾的格子当时就能确定安全。",
  directions: ["左上", "上", "右上", "左", "", "右", "左下", "下", "右下"],
  neighbour: (direction, what) => `${direction}${what}`,
  around: (what, covered, flags, each) =>
    `${what}，周围${covered}格未翻开，${flags}面旗：${each.join("，")}。`,
  status: (left, safeLeft, seconds) => `还剩${left}颗雷，${safeLeft}格待翻开，用时${seconds}秒。`,
  noUnfinished: "没有还没做完的数字。",
};

export const coachText = { en, zh };
export type CoachText = typeof en;
