const count = (number: number, one: string, many = `${one}s`): string =>
  `${number} ${number === 1 ? one : many}`;
const risk = (odds?: string): string => (odds ? ` (${odds}% risk)` : "");
const listed = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);

const en = {
  seconds: (seconds: string): string => `${seconds} s`,
  undoneLoss: (place: number, all: number): string =>
    all === 1 ? "Review the loss you undid" : `Review undone loss ${place} of ${all}`,
  wholeGame: "Back to the whole game",
  claim: {
    offer: "This is my game: learn from it",
    added: (mistakes: number): string =>
      mistakes === 0
        ? "Added to Learn: it had no mistake."
        : `Added to Learn: ${count(mistakes, "mistake")} to practise from tomorrow.`,
    known: "Learn has this game already.",
    failed: "It could not be added to Learn. Try again",
  },
  marks: {
    slip: "Slip",
    needless: "Needless guess",
    forced: "Forced guess",
    pause: "Pause",
    wasted: "Wasted click",
  },
  won: (seconds: string): string => `Won in ${seconds} s.`,
  lost: (seconds: string, cleared: number, cause?: string): string =>
    `Lost${cause ? ` to a ${cause.toLowerCase()}` : ""} after ${seconds} s, with ${cleared}% cleared.`,
  unfinished: (seconds: string, cleared: number): string =>
    `Left unfinished after ${seconds} s, with ${cleared}% cleared.`,
  counts: {
    slip: (slips: number): string => count(slips, "slip"),
    needless: (guesses: number): string => count(guesses, "needless guess", "needless guesses"),
    forced: (guesses: number): string => count(guesses, "forced guess", "forced guesses"),
    wasted: (clicks: number): string => count(clicks, "wasted click"),
  },
  inPauses: (seconds: string): string => `${seconds} s of long pauses`,
  flawless: "Every cell opened was certain, and no click was wasted.",
  sound: (costs: string[]): string => `Every cell opened was certain, with ${listed(costs)}.`,
  faults: (all: string[]): string => (all.length > 0 ? `In all, ${listed(all)}.` : ""),
  acts: { open: "Opens", chord: "Chords", flag: "Flags", question: "Marks", unflag: "Unflags" },
  act: (does: string, place: string): string => `${does} ${place}.`,
  pause: (seconds: string): string => `A pause of ${seconds} s.`,
  verdicts: {
    first: () => "The first click.",
    certain: () => "Certain.",
    "forced-guess": (odds) => `A forced guess${risk(odds)}: no cell was provably safe.`,
    "needless-guess": (odds) => `A needless guess${risk(odds)}.`,
    slip: () => "A slip: the numbers proved a mine there.",
    tangled: () => "The position was too tangled to judge.",
    "unproven-flag": () => "Nothing proved a mine there yet.",
    question: () => "",
    wasted: () => "",
  } as Record<string, (odds?: string) => string>,
  wrongFlag: "A slip: that cell was provably safe.",
  instead: "A safe cell could have been found elsewhere.",
  wastes: {
    flagged: "Wasted: the cell was flagged.",
    flags: "Wasted: the flags didn’t match the number.",
    idle: "Wasted: there was nothing to open.",
    unflagged: "Wasted: it only takes a flag back.",
  },
  ends: { won: "The board is cleared.", lost: "A mine went off.", unfinished: "The game stops here." },
};

const zhRisk = (odds?: string): string => (odds ? `（${odds}% 是雷）` : "");

const zh: typeof en = {
  seconds: (seconds) => `${seconds} 秒`,
  undoneLoss: (place, all) =>
    all === 1 ? "复盘悔掉的那次踩雷" : `复盘悔掉的第 ${place} 次踩雷（共 ${all} 次）`,
  wholeGame: "回到整局",
  claim: {
    offer: "这是我下的：加入学习",
    added: (mistakes) =>
      mistakes === 0 ? "已加入学习：这一局没有错。" : `已加入学习：${mistakes} 处问题，明天起可以练。`,
    known: "这一局已经加入过了。",
    failed: "没能加入学习，再试一次",
  },
  marks: { slip: "失误", needless: "不必猜", forced: "只能猜", pause: "停顿", wasted: "废点" },
  won: (seconds) => `${seconds} 秒扫完。`,
  lost: (seconds, cleared, cause) =>
    `${seconds} 秒时踩雷${cause ? `（${cause}）` : ""}，已扫开 ${cleared}%。`,
  unfinished: (seconds, cleared) => `玩了 ${seconds} 秒，扫开 ${cleared}%，没有扫完。`,
  counts: {
    slip: (slips) => `失误 ${slips} 次`,
    needless: (guesses) => `不必猜却猜了 ${guesses} 次`,
    forced: (guesses) => `不得不猜 ${guesses} 次`,
    wasted: (clicks) => `废点 ${clicks} 下`,
  },
  inPauses: (seconds) => `长考共 ${seconds} 秒`,
  flawless: "每一格都开得有把握，也没有一下废点。",
  sound: (costs) => `每一格都开得有把握，${costs.join("，")}。`,
  faults: (all) => (all.length > 0 ? `本局${all.join("，")}。` : ""),
  acts: { open: "翻开", chord: "双击", flag: "插旗", question: "标问号", unflag: "拔旗" },
  act: (does, place) => `${place}，${does}。`,
  pause: (seconds) => `停了 ${seconds} 秒。`,
  verdicts: {
    first: () => "开局第一下。",
    certain: () => "有把握。",
    "forced-guess": (odds) => `只能猜${zhRisk(odds)}：当时没有能确定安全的格子。`,
    "needless-guess": (odds) => `这一步不用猜${zhRisk(odds)}。`,
    slip: () => "失误：从数字能推出那里有雷。",
    tangled: () => "局面太复杂，无法评判。",
    "unproven-flag": () => "当时还不能确定那里是雷。",
    question: () => "",
    wasted: () => "",
  },
  wrongFlag: "失误：那一格能确定不是雷。",
  instead: "当时别处就能推出安全的格子。",
  wastes: {
    flagged: "废点：那一格插着旗。",
    flags: "废点：旗数和数字对不上。",
    idle: "废点：没有可翻开的格子。",
    unflagged: "废点：只是把旗拔掉。",
  },
  ends: { won: "扫雷成功。", lost: "踩雷了。", unfinished: "这一局到此为止。" },
};

export const minesReviewText = { en, zh };
export type MinesReviewText = typeof en;
