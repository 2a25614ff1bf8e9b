const en = {
  difficulties: ["Easy", "Medium", "Hard", "Hardest"],
  late: "late",
};

const zh: typeof en = {
  difficulties: ["简单", "中等", "困难", "最难"],
  late: "补做",
};

export const dailyNameText = { en, zh };
