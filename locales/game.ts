const en = {
  cell: (what: string, row: number, column: number): string => `${what}, row ${row}, column ${column}`,
  newGame: "New game",
  canTakeBack: " (U takes it back)",
  takenBack: "Back in the last game",
  hint: "Hint",
  playAgain: "Play again",
  dealing: "Dealing…",
  dealFailed: "The board could not be dealt.",
  searchFailed: "The solver could not run.",
  tryAgain: "Try again",
  cancel: "Cancel",
};

const zh: typeof en = {
  cell: (what, row, column) => `${what}，第${row}行第${column}列`,
  newGame: "新一局",
  canTakeBack: "（按 U 回到上一局）",
  takenBack: "已回到上一局",
  hint: "提示",
  playAgain: "再来一局",
  dealing: "正在出题…",
  dealFailed: "这一局没能生成。",
  searchFailed: "求解器没能运行。",
  tryAgain: "重试",
  cancel: "取消",
};

export const gameText = { en, zh };
