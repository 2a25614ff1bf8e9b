const en = {
  won: "Cleared",
  lost: "Boom.",
  best: "New best time",
  faster: (seconds: string): string => `${seconds} s faster than before`,
  firstTime: "Your first time to beat",
  behind: (seconds: string): string => `${seconds} s behind your best`,
  level: "Level with your best",
  unit: "s",
  winStreak: (wins: number): string => `${wins} wins in a row`,
  assisted: "Assisted: no best time",
  assistedByFlags: "Assisted: a full set of flags that didn’t win gave a clue",
  retry: "Retry board",
  undo: "Undo",
};

const zh: typeof en = {
  won: "扫雷成功",
  lost: "踩雷了。",
  best: "新纪录",
  faster: (seconds) => `比之前快 ${seconds} 秒`,
  firstTime: "第一个成绩，等你来破",
  behind: (seconds) => `比纪录慢 ${seconds} 秒`,
  level: "追平了纪录",
  unit: "秒",
  winStreak: (wins) => `${wins} 连胜`,
  assisted: "用过辅助，不计纪录",
  assistedByFlags: "插满旗却没赢等于得了提示，不计纪录",
  retry: "重玩本局",
  undo: "悔一步",
};

export const endingText = { en, zh };
