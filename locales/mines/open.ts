const en = {
  title: "Open a file",
  pick: "Choose a file",
  inTab: "Choose a file in a tab",
  orDrop: "Or drop or paste one anywhere on the page.",
  orPaste: "Or paste one here.",
  kinds: [
    ["Replays", "EVF, RMV, AVF, MVF and RAWVF, to watch and review"],
    ["Boards", "MBF, or a text grid of * and . to play"],
    ["Positions", "A text grid of 0–8 and . with a line such as “mines: 10”, for the odds and a hint"],
  ],
  uncounted: "Nothing that you open touches your records or your streak.",
  refused: (name: string): string => (name ? `Could not open ${name}` : "Could not read what was pasted"),
  unreadable: "The browser could not read it. It may be a folder, or it may have moved.",
  position: (width: number, height: number, mines: number): string =>
    `Position · ${width}×${height}, ${mines === 1 ? "1 mine" : `${mines} mines`}`,
  impossible: "No layout fits this position: its numbers contradict each other or the count of mines.",
};

const zh: typeof en = {
  title: "打开文件",
  pick: "选择文件",
  inTab: "到标签页里选择文件",
  orDrop: "也可以直接拖到或粘贴到页面上。",
  orPaste: "也可以直接粘贴到这里。",
  kinds: [
    ["录像", "EVF、RMV、AVF、MVF、RAWVF，可以回放和复盘"],
    ["盘面", "MBF，或用 * 和 . 写成的文本，可以直接开玩"],
    ["残局", "用 0–8 和 . 写成的文本，另加一行“雷数：10”，可以看概率和提示"],
  ],
  uncounted: "导入的内容不会影响你的纪录和连续天数。",
  refused: (name) => (name ? `打不开 ${name}` : "无法识别粘贴的内容"),
  unreadable: "浏览器读不了它：可能是个文件夹，也可能已经被移走了。",
  position: (width, height, mines) => `残局 · ${width}×${height}，${mines} 颗雷`,
  impossible: "这个残局摆不出来：数字之间或数字与总雷数有矛盾。",
};

export const openText = { en, zh };
