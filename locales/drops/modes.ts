const en = {
  aboutJourney: "One run that keeps changing: stones, then mirrors, then mines. Long chains score big.",
  aboutRules: {
    instant: "5×5. Start with 15 shots, and earn 8 for each level.",
    flight:
      "6×6. Droplets fly together. Start with 10 shots, and earn one for every three bursts of a chain.",
  },
  aboutDeals: {
    easy: "Room to spare",
    normal: "Plan a little ahead",
    hard: "Every shot counts",
    random: "Pure chance: may be unwinnable",
  },
  fair: "Each level can be cleared with the shots that you bring to it, except on Random, which may be unwinnable.",
  best: (score: number): string => `Best ${score}`,
  bestLevel: (level: number): string => `level ${level}`,
};

const zh: typeof en = {
  aboutJourney: "一路闯关，越走越新：先有石头，再有镜子和水雷。连锁越长，得分越高。",
  aboutRules: {
    instant: "5×5。开局 15 滴水，每过一关加 8 滴。",
    flight: "6×6，溅出的水滴同时飞行。开局 10 滴水，连锁每爆三颗奖励一滴。",
  },
  aboutDeals: {
    easy: "水很宽裕",
    normal: "得多想两步",
    hard: "一滴都不能浪费",
    random: "全凭运气，可能无解",
  },
  fair: "每一关都保证用手里的水能过，只有“随机”可能无解。",
  best: (score) => `最高 ${score} 分`,
  bestLevel: (level) => `第 ${level} 关`,
};

export const dropsModesText = { en, zh };
