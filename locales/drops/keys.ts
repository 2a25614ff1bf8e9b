type Row = readonly [keys: string, does: string];

const en: readonly Row[] = [
  ["Enter Space", "Add water, or set off a mine"],
  ["H", "Hint: move to the next click"],
  ["V", "Preview what a click would set off"],
  ["U Z", "Undo"],
  ["A", "Read aloud what a droplet would meet in each direction"],
  ["S", "Read the game’s status aloud"],
];

const zh: typeof en = [
  ["Enter 空格", "加一滴水，或引爆水雷"],
  ["H", "提示：移到下一步该点的格子"],
  ["V", "预览点下去会怎样"],
  ["U Z", "悔一步"],
  ["A", "朗读水滴在四个方向上会碰到什么"],
  ["S", "朗读当前局面"],
];

export const dropsKeys = { en, zh };
