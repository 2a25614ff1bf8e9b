const count = (amount: number, thing: string): string => `${amount} ${thing}${amount === 1 ? "" : "s"}`;

const byMirrors = (turns: readonly string[]): string =>
  turns.map((turn) => `a mirror turns it ${turn.toLowerCase()}, then `).join("");
const zhByMirrors = (turns: readonly string[]): string => turns.map((turn) => `经镜子转向${turn}，`).join("");

const en = {
  filled: (water: string): string => `Now ${water}.`,
  burst: (bursts: number): string => `${count(bursts, "burst")}.`,
  bonus: (shots: number): string => `${count(shots, "bonus shot")}.`,
  dropsLeft: (drops: number): string => `${count(drops, "drop")} left.`,
  shotsLeft: (shots: number): string => `${count(shots, "shot")}.`,
  clicksMade: (clicks: number): string => `${count(clicks, "click")}.`,
  standing: (level: number, score: number): string => `Level ${level}, score ${score}.`,
  sentences: (parts: readonly string[]): string => parts.join(" "),
  directions: ["Up", "Down", "Left", "Right"],
  nearest: (direction: string, turns: readonly string[], water: string, distance: number): string =>
    `${direction}: ${byMirrors(turns)}${water}, ${distance === 1 ? "adjacent" : `${distance} cells away`}.`,
  noDrop: (direction: string, turns: readonly string[]): string => `${direction}: ${byMirrors(turns)}none.`,
  scored: (points: number): string => `${count(points, "point")}.`,
  runTotals: (stars: number, chain: number): string => `${count(stars, "star")}, longest chain ${chain}.`,
  refused: (isStone: boolean): string =>
    `A ${isStone ? "stone" : "mirror"} takes no water. No shot was spent.`,
  pieces: {
    stone: "Stones stop droplets, and need no clearing.",
    mirror: "Mirrors turn droplets round a corner, as they would light.",
    mine: "Set off every mine: it splashes all eight neighbours.",
  },
  undone: "Undone.",
  nothingToUndo: "Nothing to undo.",

  thinking: "Looking for a way…",
  hint: (row: number, column: number, clicks: number): string =>
    `Click row ${row}, column ${column}${clicks === 1 ? ". That clears the board" : `, the first of ${clicks} clicks`}.`,
  hintShort: (row: number, column: number): string =>
    `No way found with the shots left. Undo, or try row ${row}, column ${column}.`,
  noHint: "The hint could not be worked out. Try again.",
  previewOn: "Point at a cell, or tap it once, to see what a click would set off.",
  previewOff: "Preview is off.",
  wouldFill: "This would burst nothing yet.",
  wouldBurst: (bursts: number, drops: number): string =>
    `This would burst ${bursts} and ${drops === 0 ? "clear the board" : `leave ${drops}`}.`,
  tapAgain: "Tap again to play it.",
  warnings: {
    hint: "A hint ends this run’s chance of a record.",
    preview: "Preview ends this run’s chance of a record.",
    undo: "An undo ends this run’s chance of a record.",
  },
  askAgain: "Press again to use it.",
  useAnyway: "Use it anyway",
  assisted: "Helped run: sets no record",
  hinted: "With a hint, two stars at most",
  hintedToday: "With a hint, two stars at most on this puzzle today",

  cleared: "Cleared",
  oneChain: "All in one chain!",
  levelCleared: (level: number): string => `Level ${level} cleared`,
  level: (level: number): string => `Level ${level}`,
  lost: "Out of shots",
  stop: ".",
  againstPar: (clicks: number, par?: number, isProven?: boolean): string =>
    count(clicks, "click") + (par ? `, ${isProven ? "par" : "best known"} ${par}` : ""),
  nextLevel: "Next level",
  showSolution: "Show solution",
  stopSolution: "Stop",
  pause: "Pause",
  resume: "Play on",
  stepBack: "Previous click",
  stepForward: "Next click",
  solutionNext: (step: number, steps: number, [row, column]: readonly number[]): string =>
    `Click ${step} of ${steps}: row ${row + 1}, column ${column + 1}.`,
  solutionStep: (step: number, steps: number): string => `Solution: click ${step} of ${steps}`,
  solutionCells: (cells: readonly (readonly number[])[]): string =>
    `Solution: ${cells.map(([row, column]) => `row ${row + 1}, column ${column + 1}`).join("; ")}.`,
  tooFewShots: (shots: number): string => `It takes more than the ${count(shots, "shot")} that you had`,
};

const zh: typeof en = {
  filled: (water) => `现在是 ${water}。`,
  burst: (bursts) => `爆开 ${bursts} 颗。`,
  bonus: (shots) => `奖励 ${shots} 滴水。`,
  dropsLeft: (drops) => `还剩 ${drops} 颗水珠。`,
  shotsLeft: (shots) => `手里有 ${shots} 滴水。`,
  clicksMade: (clicks) => `已走 ${clicks} 步。`,
  standing: (level, score) => `第 ${level} 关，${score} 分。`,
  sentences: (parts) => parts.join(""),
  directions: ["上", "下", "左", "右"],
  nearest: (direction, turns, water, distance) =>
    `${direction}：${zhByMirrors(turns)}${water}，${distance === 1 ? "紧挨着" : `相距 ${distance} 格`}。`,
  noDrop: (direction, turns) => `${direction}：${zhByMirrors(turns)}没有。`,
  scored: (points) => `得 ${points} 分。`,
  runTotals: (stars, chain) => `共 ${stars} 颗星，最长连锁 ${chain}。`,
  refused: (isStone) => `${isStone ? "石头" : "镜子"}加不了水，这一下不扣水。`,
  pieces: {
    stone: "石头会挡住水滴，不用清掉。",
    mirror: "镜子会像反光一样，让水滴拐个弯。",
    mine: "水雷都得引爆：它会给周围八格各溅一滴。",
  },
  undone: "已悔一步。",
  nothingToUndo: "没有可悔的。",

  thinking: "正在想办法…",
  hint: (row, column, clicks) =>
    `点第 ${row} 行第 ${column} 列，${clicks === 1 ? "一下就能清空" : `还要 ${clicks} 步`}。`,
  hintShort: (row, column) => `没找到够用的走法。悔一步，或者试试第 ${row} 行第 ${column} 列。`,
  noHint: "提示没算出来，请再试一次。",
  previewOn: "指向一格或轻点一下，看看点下去会怎样。",
  previewOff: "预览已关闭。",
  wouldFill: "点这里还不会爆。",
  wouldBurst: (bursts, drops) =>
    `点这里会爆 ${bursts} 颗，${drops === 0 ? "正好清空" : `剩下 ${drops} 颗`}。`,
  tapAgain: "再点一下才会加水。",
  warnings: {
    hint: "用了提示，本局就不能再创纪录。",
    preview: "用了预览，本局就不能再创纪录。",
    undo: "悔一步，本局就不能再创纪录。",
  },
  askAgain: "再按一次就使用。",
  useAnyway: "仍要使用",
  assisted: "用过辅助，本局不计纪录",
  hinted: "用过提示，最多两颗星",
  hintedToday: "用过提示，这道题今天最多两颗星",

  cleared: "全部清空",
  oneChain: "一气呵成！",
  levelCleared: (level) => `第 ${level} 关通过`,
  level: (level) => `第 ${level} 关`,
  lost: "水用完了",
  stop: "。",
  againstPar: (clicks, par, isProven) =>
    `用了 ${clicks} 步${par ? `，${isProven ? "最少" : "已知最少"} ${par} 步` : ""}`,
  nextLevel: "下一关",
  showSolution: "看解法",
  stopSolution: "停止",
  pause: "暂停",
  resume: "继续",
  stepBack: "上一步",
  stepForward: "下一步",
  solutionNext: (step, steps, [row, column]) =>
    `第 ${step} 步，共 ${steps} 步：第${row + 1}行第${column + 1}列。`,
  solutionStep: (step, steps) => `解法：第 ${step} 步，共 ${steps} 步`,
  solutionCells: (cells) =>
    `解法：${cells.map(([row, column]) => `第${row + 1}行第${column + 1}列`).join("；")}。`,
  tooFewShots: (shots) => `当时的 ${shots} 滴水不够这样走`,
};

export type PlayText = typeof en;
export const playText = { en, zh };
