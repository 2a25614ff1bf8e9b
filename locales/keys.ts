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
    ["H", "Hint; again for the reason"],
    ["O", "Show or hide the odds"],
    ["J", "Jump to the next unfinished number, or to the cell that a hint names"],
    ["A", "Read the cell’s neighbours aloud"],
    ["S", "Read the game’s status aloud"],
    ["P", "Pause or resume"],
    ["U R", "After a loss: undo the move, or retry the board"],
    ["+ −", "Zoom a large board"],
  ],
  drops: [
    ["Enter Space", "Add water"],
    ["H", "Hint: move to the next click"],
    ["V", "Preview what a click would set off"],
    ["U Z", "Undo"],
    ["A", "Read the nearest drop in each direction aloud"],
    ["S", "Read the game’s status aloud"],
  ],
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
    ["H", "提示；再按一次讲解"],
    ["O", "显示、隐藏概率"],
    ["J", "跳到下一个没做完的数字，或提示指出的格子"],
    ["A", "朗读周围的格子"],
    ["S", "朗读当前局面"],
    ["P", "暂停、继续"],
    ["U R", "踩雷后：悔一步、重玩本局"],
    ["+ −", "缩放大棋盘"],
  ],
  drops: [
    ["Enter 空格", "加一滴水"],
    ["H", "提示：移到下一步该点的格子"],
    ["V", "预览点下去会怎样"],
    ["U Z", "悔一步"],
    ["A", "朗读四个方向上最近的水珠"],
    ["S", "朗读当前局面"],
  ],
};

export const keysText = { en, zh };
