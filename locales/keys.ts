type Row = readonly [keys: string, does: string];

const en: { anyGame: string; newGame: Row; any: readonly Row[] } = {
  anyGame: "Either game",
  newGame: ["N F2", "New game; U takes it back until its first move"],
  any: [
    ["← ↑ → ↓", "Move"],
    ["Home End", "Start or end of the row; with Ctrl, of the board"],
    ["PgUp PgDn", "Top or bottom of the column"],
    ["?", "This list"],
  ],
};

const zh: typeof en = {
  anyGame: "通用",
  newGame: ["N F2", "新一局；走第一步之前可按 U 回到上一局"],
  any: [
    ["← ↑ → ↓", "移动"],
    ["Home End", "到行首、行尾；按住 Ctrl 到棋盘两角"],
    ["PgUp PgDn", "到这一列的最上、最下"],
    ["?", "显示这张表"],
  ],
};

export const keysText = { en, zh };
