export const minesTitle = { en: "Minesweeper", zh: "扫雷" };

export const presetNames = {
  en: { beginner: "Beginner", intermediate: "Intermediate", expert: "Expert", custom: "Custom" },
  zh: { beginner: "初级", intermediate: "中级", expert: "高级", custom: "自定义" },
};

export const logicNames = {
  en: { gentle: "Gentle", any: "Any", tricky: "Tricky", fiendish: "Fiendish" },
  zh: { gentle: "轻松", any: "随意", tricky: "烧脑", fiendish: "刁钻" },
};

export const learnButtonText = {
  en: { learn: "Learn", due: "practice is due", first: "New to this? Take the first lesson" },
  zh: { learn: "学习", due: "有待复习", first: "第一次玩？先上第一课" },
};
