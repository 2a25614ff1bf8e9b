const en = {
  back: "Back",
  close: "Close",
  items: {
    stats: "Statistics",
    history: "History and replays",
    friends: "Friends",
    share: "Share a board",
    "how-to": "How to play",
    settings: "Settings",
    sync: "Sync and backup",
    keys: "Keyboard",
  },
};

const zh: typeof en = {
  back: "返回",
  close: "关闭",
  items: {
    stats: "统计",
    history: "历史与复盘",
    friends: "好友榜",
    share: "分享棋盘",
    "how-to": "怎么玩",
    settings: "设置",
    sync: "同步与备份",
    keys: "键盘操作",
  },
};

export const dialogsText = { en, zh };
