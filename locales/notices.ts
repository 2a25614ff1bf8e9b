const en = {
  damaged: "Some saved data was damaged. It has been set aside, and the rest is kept.",
  newer: "Some data was saved by a newer version. It is left as it is: update Dropsweeper to use it.",
  unsaved: "The browser would not let Dropsweeper save. You can play on, but this game may not be kept.",
  dismiss: "Dismiss",
};

const zh: typeof en = {
  damaged: "有一部分存档损坏了，已单独存放，其余的都还在。",
  newer: "有些数据来自更新的版本，已原样保留。更新滴水扫雷后就能使用。",
  unsaved: "浏览器不让保存。可以接着玩，但这一局可能留不住。",
  dismiss: "知道了",
};

export const noticeText = { en, zh };
