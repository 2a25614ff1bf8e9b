const en = {
  rules: { instant: "Quick", flight: "Classic" },
  deals: { easy: "Easy", normal: "Normal", hard: "Hard", random: "Random", journey: "Journey" },
  puzzles: "Puzzles",
  best: "Best",
  rival: (level: number, score: number, isAssisted: boolean): string =>
    `Your friend reached level ${level} and scored ${score}${isAssisted ? ", with help" : ""}.`,
  toBeat: "To beat",
  goal: (rules: string, par: number): string =>
    `${rules} rules. Clear it in ${par} ${par === 1 ? "click" : "clicks"} for three stars.`,
};

const zh: typeof en = {
  rules: { instant: "快速", flight: "经典" },
  deals: { easy: "简单", normal: "普通", hard: "困难", random: "随机", journey: "旅程" },
  puzzles: "谜题",
  best: "最高",
  rival: (level, score, isAssisted) =>
    `朋友闯到第 ${level} 关，得了 ${score} 分${isAssisted ? "（用过辅助）" : ""}。`,
  toBeat: "朋友",
  goal: (rules, par) => `${rules}规则，${par} 步清空得三星。`,
};

export const dropsModeNames = { en, zh };
