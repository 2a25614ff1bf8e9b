const en = {
  oneOf: (name: string, choices: readonly string[]): string =>
    `“${name}” must be one of: ${choices.join(", ")}.`,
  range: (name: string, min: number, max: number): string =>
    `“${name}” must be a whole number from ${min} to ${max}.`,
  sentences: {
    date: "“daily” must be a date written as YYYY-MM-DD, or empty for today.",
    language: "“lang” must be a language tag, such as en or zh-CN.",
    "cut-off": "“board” must be a whole share code. This one is cut off.",
    damaged: "“board” must be a share code as it was given. This one is damaged.",
    newer: "“board” holds a share code from a newer version of Dropsweeper.",
    "other-game": "“board” must be a code of this game. This one is the other game’s.",
  },
};

const zh: typeof en = {
  oneOf: (name, choices) => `“${name}”只能是：${choices.join("、")}。`,
  range: (name, min, max) => `“${name}”要填 ${min} 到 ${max} 的整数。`,
  sentences: {
    date: "“daily”要填 YYYY-MM-DD 格式的日期，留空就是今天。",
    language: "“lang”要填语言代码，比如 zh-CN 或 en。",
    "cut-off": "“board”要填完整的分享码，这一个少了一截。",
    damaged: "“board”要填原样的分享码，这一个已经损坏。",
    newer: "“board”里的分享码来自更新版本的滴水扫雷。",
    "other-game": "“board”要填这个游戏的分享码，这一个是另一个游戏的。",
  },
};

export const widgetText = { en, zh };
