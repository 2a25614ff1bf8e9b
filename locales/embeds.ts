const en = {
  language: "English",
  embed: "Embed a game",
  play: "Play",
  title: "A game in your page, in two lines",
  lead: "Minesweeper and Ten Drops for a blog, a lesson or a 404 page. Try one here, then copy its snippet.",
  promises: ["No tracking", "Mouse, touch and keyboard", "Hints built in", "English and Chinese"],
  copy: "Copy",
  copied: "Copied",
  selected: "Selected: copy it by hand",
  examples: {
    yours: [
      "Your board",
      "Every reader plays this very board. Its code does not show it in your page’s source.",
    ],
    mines: [
      "Minesweeper",
      'Every board can be cleared without a guess. Add preset="expert" for a large one: it pans where room is short.',
    ],
    drops: [
      "Ten Drops",
      'Fill a drop until it bursts, and clear the board in chains. Add rules="flight" for Classic.',
    ],
    daily: [
      "A new puzzle each day",
      "The same one for everybody, in either game. With a storage key, readers find their game as they left it.",
    ],
    board: [
      "A board of your own",
      "Write it out in rows, or give a share code from the app, which hides the mines.",
    ],
    theme: ["In your colours", "Custom properties set the colours, the corners and the font."],
    frame: ["Where scripts are not allowed", "Use an iframe. Any attribute can go in its address."],
  },
  more: "The package “dropsweeper” adds types, and its reference tells of events, saving and every attribute.",
};

const zh: typeof en = {
  language: "中文",
  embed: "嵌入网页",
  play: "去玩",
  title: "两行代码，把游戏放进你的网页",
  lead: "博客、课件、404 页面，都能放一局扫雷或十滴水。先在这里试玩，再把代码复制走。",
  promises: ["不追踪访客", "鼠标、触屏、键盘都能玩", "自带提示", "中英双语"],
  copy: "复制",
  copied: "已复制",
  selected: "已选中，请手动复制",
  examples: {
    yours: ["你的棋盘", "每位读者玩到的都是这一盘。用的是分享码，看网页源码也看不出答案。"],
    mines: ["扫雷", '每一局都无猜。加上 preset="expert" 就是高级，地方不够时棋盘可以拖动。'],
    drops: ["十滴水", '把水滴点到爆开，靠连锁清空棋盘。加上 rules="flight" 就是经典玩法。'],
    daily: ["每日一题", "两个游戏都有，大家做的是同一题。写上 storage-key，读者下次来还能接着玩。"],
    board: ["自己出题", "可以一行行写出来，也可以填游戏里的分享码，这样雷就不会露在源码里。"],
    theme: ["换成你的配色", "颜色、圆角和字体，都能用 CSS 变量来改。"],
    frame: ["不让放脚本的地方", "那就用 iframe，各个属性都可以写在网址里。"],
  },
  more: "“dropsweeper”包自带类型定义；事件、存档和全部属性，请看它的文档。",
};

export const embedsText = { en, zh };
export type ExampleName = keyof typeof en.examples;
