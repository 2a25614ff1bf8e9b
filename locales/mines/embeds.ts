/** The title and the text of each example on the embeds page. */
export const minesEmbedsText = {
  plain: {
    en: [
      "Minesweeper",
      "Every board can be cleared without a guess. The preset “expert” gives a large one, which pans where room is short.",
    ],
    zh: ["扫雷", "每一局都无猜。preset 写成 expert 就是高级，地方不够时棋盘可以拖动。"],
  },
  board: {
    en: [
      "A board of your own",
      "Write it out in rows, or give a share code from the app, which hides the mines.",
    ],
    zh: ["自己出题", "可以一行行写出来，也可以填游戏里的分享码，这样雷就不会露在源码里。"],
  },
  theme: {
    en: [
      "In your colours",
      "Custom properties set the colours, the corners and the font. They need the script.",
    ],
    zh: ["换成你的配色", "颜色、圆角和字体，都能用 CSS 变量来改。这需要用脚本方式。"],
  },
} as const;
