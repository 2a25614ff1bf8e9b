const en = {
  cell: (what: string, row: number, column: number): string => `${what}, row ${row}, column ${column}`,
  newGame: "New game",
  canTakeBack: " (U takes it back)",
  takenBack: "Back in the last game",
  hint: "Hint",
  playAgain: "Play again",
  dealFailed: "The board could not be dealt.",
  tryAgain: "Try again",
};

const zh: typeof en = {
  cell: (what, row, column) => `${what}，第${row}行第${column}列`,
  newGame: "新一局",
  canTakeBack: "（按 U 回到上一局）",
  takenBack: "已回到上一局",
  hint: "提示",
  playAgain: "再来一局",
  dealFailed: "这一局没能生成。",
  tryAgain: "重试",
};

export const gameText = { en, zh };
