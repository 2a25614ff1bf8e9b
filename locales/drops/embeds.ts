/** The title and the text of each example on the embeds page. */
export const dropsEmbedsText = {
  plain: {
    en: [
      "Ten Drops",
      "Fill a drop until it bursts, and clear the board in chains. The difficulty “journey” adds stones, mirrors and mines.",
    ],
    zh: ["十滴水", "把水滴点到爆开，靠连锁清空棋盘。difficulty 写成 journey，还会遇到石头、镜子和水雷。"],
  },
  daily: {
    en: [
      "A new puzzle each day",
      "The same one for everybody, in either game. With a storage key, readers find their game as they left it.",
    ],
    zh: ["每日一题", "两个游戏都有，大家做的是同一题。写上 storage-key，读者下次来还能接着玩。"],
  },
} as const;
