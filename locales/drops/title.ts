export const dropsTitle = { en: "Ten Drops", zh: "十滴水" };
