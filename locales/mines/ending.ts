const en = {
  won: "Cleared",
  lost: "Boom.",
  best: "New best time",
  bestIs: (seconds: string): string => `Best ${seconds} s`,
  winStreak: (wins: number): string => `${wins} wins in a row`,
  assisted: "Assisted: no best time",
  assistedByFlags: "Assisted: a full set of flags that didn’t win gave a clue",
  time: "Time",
  seconds: (seconds: string): string => `${seconds} s`,
  bbbv: "3BV",
  bbbvMeaning: "The fewest clicks that clear this board without flags",
  rate: "3BV/s",
  clicks: "Clicks",
  efficiency: "Efficiency",
  retry: "Retry board",
  undo: "Undo",
};

const zh: typeof en = {
  won: "扫雷成功",
  lost: "踩雷了。",
  best: "新纪录",
  bestIs: (seconds) => `最快 ${seconds} 秒`,
  winStreak: (wins) => `${wins} 连胜`,
  assisted: "用过辅助，不计纪录",
  assistedByFlags: "插满旗却没赢等于得了提示，不计纪录",
  time: "用时",
  seconds: (seconds) => `${seconds} 秒`,
  bbbv: "3BV",
  bbbvMeaning: "不插旗扫完这一局最少要点几下",
  rate: "3BV/s",
  clicks: "点击",
  efficiency: "效率",
  retry: "重玩本局",
  undo: "悔一步",
};

export const endingText = { en, zh };
