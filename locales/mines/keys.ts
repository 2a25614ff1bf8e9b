type Row = readonly [keys: string, does: string];

const en: readonly Row[] = [
  ["1 2 3", "Beginner, Intermediate or Expert"],
  ["H", "Hint; again for the reason"],
  ["O", "Show or hide the odds"],
  ["J", "Jump to the next unfinished number, or to the cell that a hint names"],
  ["A", "Read the cell’s neighbours aloud"],
  ["S", "Read the game’s status aloud"],
  ["P", "Pause or resume"],
  ["U R", "After a loss: undo the move, or retry the board"],
  ["+ −", "Zoom a large board"],
];

const zh: typeof en = [
  ["1 2 3", "初级、中级、高级"],
  ["H", "提示；再按一次讲解"],
  ["O", "显示、隐藏概率"],
  ["J", "跳到下一个没做完的数字，或提示指出的格子"],
  ["A", "朗读周围的格子"],
  ["S", "朗读当前局面"],
  ["P", "暂停、继续"],
  ["U R", "踩雷后：悔一步、重玩本局"],
  ["+ −", "缩放大棋盘"],
];

export const minesKeys = { en, zh };
