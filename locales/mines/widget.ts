/** What this game's element says of a bad attribute. */
export const faults = {
  rows: {
    en: "“board” must be a share code, or equal rows of * and . joined by /, up to 100 a side, with a mine and a safe cell.",
    zh: "“board”要填分享码，或用 / 隔开的几行 * 和 .：每行等长，边长不超过 100，至少有一颗雷和一个安全格。",
  },
  logic: {
    en: "“logic” needs the no-guess deal.",
    zh: "“logic”只能和 no-guess 一起用。",
  },
};
