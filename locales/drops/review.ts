const clicks = (count: number): string => (count === 1 ? "1 click" : `${count} clicks`);
const goal = (isProven: boolean): string => (isProven ? "par" : "the best known");

const en = {
  won: (count: number): string => `Cleared in ${clicks(count)}.`,
  lost: (count: number): string => `Out of shots after ${clicks(count)}.`,
  unfinished: (count: number): string => `Left unfinished after ${clicks(count)}.`,
  atPar: (isProven: boolean): string =>
    isProven ? "That is par: no way is shorter." : "No shorter way is known.",
  onCourse: (par: number, isProven: boolean): string =>
    `Every click kept ${goal(isProven)}, ${par}, within reach.`,
  slipped: (par: number, isProven: boolean, place: number, isSure: boolean): string =>
    `${isProven ? "Par" : "The best known"} is ${par}, and it ${isSure ? "slipped" : "seems to have slipped"} away at click ${place}.`,
  mark: "Where par slipped away",
  place: (row: number, column: number): string => `row ${row} column ${column}`,
  act: (place: string): string => `Clicks ${place}.`,
  kept: (isProven: boolean): string => `It keeps ${goal(isProven)} within reach.`,
  better: (place: string, left: number): string =>
    `Better is the ticked cell, ${place}: from there the board clears in ${clicks(left)}.`,
  join: (sentences: string[]): string => sentences.join(" "),
};

const zhGoal = (isProven: boolean): string => (isProven ? "最少步数" : "已知最少步数");

const zh: typeof en = {
  won: (count) => `${count} 步清盘。`,
  lost: (count) => `点了 ${count} 步，水滴用完了。`,
  unfinished: (count) => `点了 ${count} 步，没有玩完。`,
  atPar: (isProven) => (isProven ? "这就是最少步数。" : "目前没有更短的解法。"),
  onCourse: (par, isProven) => `每一步都没走偏，仍有机会以${zhGoal(isProven)} ${par} 步清盘。`,
  slipped: (par, isProven, place, isSure) =>
    `${zhGoal(isProven)}是 ${par}，${isSure ? "" : "大概"}从第 ${place} 步起就达不到了。`,
  mark: "走偏的一步",
  place: (row, column) => `第${row}行第${column}列`,
  act: (place) => `点${place}。`,
  kept: (isProven) => `仍能达到${zhGoal(isProven)}。`,
  better: (place, left) => `改点打勾的${place}更好，${left} 步就能清盘。`,
  join: (sentences) => sentences.join(""),
};

export const dropsReviewText = { en, zh };
