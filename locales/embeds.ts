const en = {
  language: "English",
  embed: "Embed a game",
  play: "Play",
  title: "A game in your page, in one paste",
  lead: "Something to play on a blog, a lesson or a 404 page. Try one here, then copy its snippet.",
  promises: ["No tracking", "Mouse, touch and keyboard", "Hints built in", "English and Chinese"],
  copy: "Copy",
  copied: "Copied",
  selected: "Selected: copy it by hand",
  yours: [
    "Your board",
    "Every reader plays this very board. Its code does not show it in your page’s source.",
  ] as [string, string],
  kind: "Kind of snippet",
  kinds: { iframe: "Iframe", script: "Script" },
  needs: {
    iframe: "An iframe works in any page, with nothing to set up.",
    script:
      "The script fits the game to your page, takes your colours and fires events. On another site it loads only if this site’s host sends the header Access-Control-Allow-Origin, as GitHub Pages does. Otherwise, serve the package’s files from your own site.",
  },
  reference: "Reference: attributes, events, saving, React and Vue",
  privacy: "Privacy",
};

const zh: typeof en = {
  language: "中文",
  embed: "嵌入网页",
  play: "去玩",
  title: "把游戏放进你的网页",
  lead: "博客、课件、404 页面，都能放一局小游戏。先在这里试玩，再把代码复制走。",
  promises: ["不追踪访客", "鼠标、触屏、键盘都能玩", "自带提示", "中英双语"],
  copy: "复制",
  copied: "已复制",
  selected: "已选中，请手动复制",
  yours: ["你的棋盘", "每位读者玩到的都是这一盘。用的是分享码，看网页源码也看不出答案。"],
  kind: "代码的形式",
  kinds: { iframe: "iframe", script: "脚本" },
  needs: {
    iframe: "iframe 放进任何网页都能用，无需设置。",
    script:
      "脚本方式能让游戏适应你的版面、使用你的配色，还会发出事件。放到别的网站上时，需要本站的服务器发送 Access-Control-Allow-Origin 响应头（GitHub Pages 会发送）；否则请把软件包的文件放到你自己的网站上。",
  },
  reference: "参考文档（英文）：属性、事件、存档、React 和 Vue",
  privacy: "隐私说明",
};

export const embedsText = { en, zh };
