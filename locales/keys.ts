type Row = readonly [keys: string, does: string];

const en: { anyGame: string; any: readonly Row[] } = {
  anyGame: "Either game",
  any: [
    ["← ↑ → ↓", "Move"],
    ["Home End", "Start or end of the row; with Ctrl, of the board"],
    ["PgUp PgDn", "Top or bottom of the column"],
    ["N F2", "New game; U takes it back until its first move"],
    ["?", "This list"],
  ],
};

const zh: typeof en = {
  anyGame: "通用",
  any: [
    ["← ↑ → ↓", "移动"],
    ["Home End", "到行首、行尾；按住 Ctrl 到棋盘两角"],
    ["PgUp PgDn", "到这一列的最上、最下"],
    ["N F2", "新一局；走第一步之前可按 U 回到上一局"],
    ["?", "显示这张表"],
  ],
};

export const keysText = { en, zh };
