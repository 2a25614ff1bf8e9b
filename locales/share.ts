import type { Refusal } from "../state/dialog.ts";

const faults: Record<Refusal, string> = {
  absent: "There is no board’s code here. One begins with DSM or DSD.",
  "cut-off": "This code is cut off. Copy all of it again.",
  damaged: "This code is damaged: a part of it has changed. Copy it again, or ask for a new one.",
  early: "This is a daily whose day has not begun here yet. Open the code again once it has.",
  newer: "This code comes from a newer version. Update Dropsweeper to open it.",
};

const en = {
  title: "Share a board",
  word: "Share",
  send: "This board",
  notDealt: "There is no board yet: it is dealt at your first click.",
  withResult: (result: string): string => `They get the very same board, and your ${result} to beat.`,
  withAssistedResult: (result: string): string =>
    `They get the very same board, and your ${result} to beat, marked as assisted.`,
  withRun: "They start the same run from its first board, with your score to beat.",
  withoutResult: "They get the very same board, from its beginning.",
  isDaily: "It opens as their own daily.",
  whereToPaste: "To play this board, open Dropsweeper and paste this anywhere on its page:",
  codeAbout: "It is copied with a line that tells them to paste it anywhere on Dropsweeper’s page.",
  link: "Link",
  code: "Code",
  copyLink: "Copy the link",
  copyCode: "Copy the code",
  copied: "Copied",
  copyByHand: "The browser would not copy it. It is selected, for you to copy.",
  embed: "Put it in your own page",
  receive: "A board from someone else",
  paste: "Paste a code or a link",
  open: "Open",
  refused: (fault: string): string => `${fault} Your game is as you left it.`,
  faults,
};

const zh: typeof en = {
  title: "分享棋盘",
  word: "分享",
  send: "这一局",
  notDealt: "还没有棋盘：点开第一格时才布雷。",
  withResult: (result) => `对方会拿到一模一样的棋盘，来挑战你的 ${result}。`,
  withAssistedResult: (result) => `对方会拿到一模一样的棋盘，来挑战你的 ${result}（会注明有辅助）。`,
  withRun: "对方会从同一个开局闯起，挑战你的得分。",
  withoutResult: "对方会拿到一模一样的棋盘，从头玩起。",
  isDaily: "打开后就是对方自己的每日一题。",
  whereToPaste: "打开滴水扫雷，在页面任意位置粘贴这段文字，就能玩这一局：",
  codeAbout: "复制时会附上一句话，告诉对方在滴水扫雷的页面任意位置粘贴。",
  link: "链接",
  code: "分享码",
  copyLink: "复制链接",
  copyCode: "复制分享码",
  copied: "已复制",
  copyByHand: "浏览器不让复制。已经帮你选中，请手动复制。",
  embed: "放进自己的网页",
  receive: "别人分享的棋盘",
  paste: "粘贴分享码或链接",
  open: "打开",
  refused: (fault) => `${fault}你的这一局原样未动。`,
  faults: {
    absent: "这里面没有分享码。分享码以 DSM 或 DSD 开头。",
    "cut-off": "这个分享码少了一截，请重新完整复制。",
    damaged: "这个分享码已经损坏，有字符被改动了。请重新复制，或让对方再发一次。",
    early: "这是一道每日一题，你这里还没到那一天，到时再打开吧。",
    newer: "这个分享码来自更新的版本，更新滴水扫雷后就能打开。",
  },
};

export const shareText = { en, zh };
