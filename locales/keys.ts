type Row = readonly [keys: string, does: string];

const en: Record<"any" | "mines" | "drops", readonly Row[]> & { anyGame: string } = {
  anyGame: "Either game",
  any: [
    ["← ↑ → ↓", "Move"],
    ["Home End", "Start or end of the row; with Ctrl, of the board"],
    ["PgUp PgDn", "Top or bottom of the column"],
    ["N F2", "New game"],
    ["?", "This list"],
  ],
  mines: [
    ["Enter Space", "Open a cell; on a number, chord"],
    ["F", "Flag the cell under the pointer or the cursor"],
    ["P", "Pause or resume"],
  ],
  drops: [["Enter Space", "Add water"]],
};

const zh: typeof en = {
  anyGame: "通用",
  any: [
    ["← ↑ → ↓", "移动"],
    ["Home End", "到行首、行尾；按住 Ctrl 到棋盘两角"],
    ["PgUp PgDn", "到这一列的最上、最下"],
    ["N F2", "新一局"],
    ["?", "显示这张表"],
  ],
  mines: [
    ["Enter 空格", "翻开；在数字上则翻开周围"],
    ["F", "给鼠标或光标所在的格子插旗"],
    ["P", "暂停、继续"],
  ],
  drops: [["Enter 空格", "加一滴水"]],
};

export const keysText = { en, zh };
