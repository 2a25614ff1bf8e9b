const en = {
  general: "Look and sound",
  cellsFit: "Cells fit the window",
  pixels: (pixels: number): string => `${pixels} px`,
  labels: {
    theme: "Theme",
    language: "Language",
    cellSize: "Cell size",
    sound: "Sound",
    showRace: "Show friends’ pace while I play",
    hideStreak: "Hide the streak",
    speed: "Animation",
  },
  choices: {
    theme: {
      system: "As the system",
      dark: "Dark",
      light: "Light",
      contrast: "High contrast",
      classic: "Classic grey",
    },
    language: { auto: "As the browser", en: "English", zh: "简体中文" },
    speed: { slow: "Slow", normal: "Normal", fast: "Fast", off: "Off" },
  },
};

const zh: typeof en = {
  general: "外观与声音",
  cellsFit: "格子适应窗口",
  pixels: (pixels) => `${pixels} 像素`,
  labels: {
    theme: "主题",
    language: "语言",
    cellSize: "格子大小",
    sound: "音效",
    showRace: "游戏时显示好友的进度",
    hideStreak: "隐藏连续天数",
    speed: "动画",
  },
  choices: {
    theme: { system: "跟随系统", dark: "深色", light: "浅色", contrast: "高对比度", classic: "经典灰" },
    language: { auto: "跟随浏览器", en: "English", zh: "简体中文" },
    speed: { slow: "慢", normal: "正常", fast: "快", off: "关闭" },
  },
};

export const settingsText = { en, zh };
