const en = {
  heading: "Erased progress",
  elsewhere: "Progress was reset on another device",
  wasReset: "Progress was reset",
  canBringBack: (wins: number, date: string): string =>
    `You can bring ${wins === 0 ? "it" : `${wins} ${wins === 1 ? "win" : "wins"} and the rest`} back until ${date}.`,
  bringBack: "Bring it back",
  leave: "Leave it",
  broughtBack: "Your progress is back, and will return to your other devices too.",
};

const zh: typeof en = {
  heading: "已清空的进度",
  elsewhere: "另一台设备重置了进度",
  wasReset: "进度被重置过",
  canBringBack: (wins, date) =>
    `${date}之前，还能找回${wins === 0 ? "原来的" : ` ${wins} 场胜局和其余`}进度。`,
  bringBack: "找回",
  leave: "不用了",
  broughtBack: "进度已找回，其他设备也会跟着恢复。",
};

export const resetText = { en, zh };
