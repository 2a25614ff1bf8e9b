const en = {
  level: (level: number): string => `level ${level}`,
  score: (score: number): string => `Score ${score}`,
  longestChain: "Longest chain",
  stars: (stars: number): string => (stars === 1 ? "1 star" : `${stars} stars`),
  unfinished: (level: number, score: number): string => `Ten Drops, level ${level}, score ${score}`,
};

const zh: typeof en = {
  level: (level) => `第 ${level} 关`,
  score: (score) => `${score} 分`,
  longestChain: "最长连锁",
  stars: (stars) => `${stars} 星`,
  unfinished: (level, score) => `十滴水，第 ${level} 关，${score} 分`,
};

export const dropsResultsText = { en, zh };
