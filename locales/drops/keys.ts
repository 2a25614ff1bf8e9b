type Row = readonly [keys: string, does: string];

const en: readonly Row[] = [
  ["Enter Space", "Add water"],
  ["H", "Hint: move to the next click"],
  ["V", "Preview what a click would set off"],
  ["U Z", "Undo"],
  ["A", "Read the nearest drop in each direction aloud"],
  ["S", "Read the game’s status aloud"],
];

const zh: typeof en = [
  ["Enter 空格", "加一滴水"],
  ["H", "提示：移到下一步该点的格子"],
  ["V", "预览点下去会怎样"],
  ["U Z", "悔一步"],
  ["A", "朗读四个方向上最近的水珠"],
  ["S", "朗读当前局面"],
];

export const dropsKeys = { en, zh };
