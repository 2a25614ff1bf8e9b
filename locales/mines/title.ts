export const minesTitle = { en: "Minesweeper", zh: "扫雷" };

export const presetNames = {
  en: { beginner: "Beginner", intermediate: "Intermediate", expert: "Expert", custom: "Custom" },
  zh: { beginner: "初级", intermediate: "中级", expert: "高级", custom: "自定义" },
};
