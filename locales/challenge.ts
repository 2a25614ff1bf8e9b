const en = {
  shared: "Shared board",
  sharedBriefly: "Shared",
  backToShared: "Back to the shared board",
  toBeat: "To beat",
  toBeatAssisted: "To beat (assisted)",
  beaten: (by: string): string => `You beat the sender by ${by}`,
  tied: "You tied with the sender",
  behind: (by: string): string => `${by} behind the sender`,
  stands: "The sender’s result stands",
  withHelp: ", with help",
};

const zh: typeof en = {
  shared: "分享的棋盘",
  sharedBriefly: "分享局",
  backToShared: "回到分享的棋盘",
  toBeat: "对方成绩",
  toBeatAssisted: "对方成绩（有辅助）",
  beaten: (by) => `赢了对方 ${by}`,
  tied: "和对方打平",
  behind: (by) => `比对方多用 ${by}`,
  stands: "这次没能超过对方",
  withHelp: "（用了辅助）",
};

export const challengeText = { en, zh };
