const en = {
  damaged: "Some saved data was damaged. It has been set aside, and the rest is kept.",
  newer: "Some data was saved by a newer version. It is left as it is: update Dropsweeper to use it.",
  unsaved:
    "The browser would not let Dropsweeper save, so this game may not be kept. Allow it to store data, or restart it.",
  full: "Storage is full, so this game may not be kept. Save a backup, then free some disk space or this site’s other data.",
  reset: "Progress was reset on another device.",
  clearable: "Your progress is kept in this browser, which may still clear it. Save a backup now and then.",
  backup: "Backup",
  private: "Nothing that you play or change in a private window is kept once the last one closes.",
  dismiss: "Dismiss",
};

const zh: typeof en = {
  damaged: "有一部分存档损坏了，已单独存放，其余的都还在。",
  newer: "有些数据来自更新的版本，已原样保留。更新滴水扫雷后就能使用。",
  unsaved: "浏览器不让保存，这一局可能留不住。请允许它存储数据，或者重启浏览器。",
  full: "存储空间已满，这一局可能留不住。请先保存备份，再清理磁盘或这个网站的其他数据。",
  reset: "另一台设备重置了进度。",
  clearable: "进度存在这个浏览器里，仍有可能被它清除。记得偶尔保存备份。",
  backup: "备份",
  private: "隐私窗口全部关闭后，在里面玩的对局和改的设置都不会保留。",
  dismiss: "知道了",
};

export const noticeText = { en, zh };
