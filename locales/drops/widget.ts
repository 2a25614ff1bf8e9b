/** What this game's element says of a bad attribute. */
export const faults = {
  rows: {
    en: "“board” must be a share code, or equal rows of 0 to 4 joined by /, up to 12 a side, with some water. Pieces are #, R, F and *.",
    zh: "“board”要填分享码，或用 / 隔开的几行 0 到 4：每行等长，边长不超过 12，至少有一滴水。机关写作 #、R、F 和 *。",
  },
  pieces: {
    en: 'Stones, mirrors and mines, and so “journey”, need rules="flight", not "instant".',
    zh: '石头、镜子、水雷以及“journey”只能用 rules="flight"，不能用 "instant"。',
  },
};
