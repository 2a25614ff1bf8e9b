const en = {
  title: "Summary of the run",
  over: "Run over",
  newRecords: (count: number): string => (count === 1 ? "New record" : "New records"),
  points: (score: number): string => (score === 1 ? "point" : "points"),
  figures: { level: "Level", stars: "Stars", chain: "Longest chain" },
  records: { score: "Best score", level: "Top level", chain: "Longest chain" },
  ranOut: (left: number): string => `The shots ran out with ${left} left to clear.`,
  againstRival: (lead: number): string =>
    lead === 0
      ? "The same score as your friend."
      : `${Math.abs(lead)} ${lead > 0 ? "ahead of" : "behind"} your friend.`,
  challenge: "Challenge a friend",
  noCode: "The run’s code could not be made.",
  close: "Hide the summary",
};

const zh: typeof en = {
  title: "本局总结",
  over: "本局结束",
  newRecords: () => "新纪录",
  points: () => "分",
  figures: { level: "关卡", stars: "星星", chain: "最长连锁" },
  records: { score: "最高分", level: "最远关卡", chain: "最长连锁" },
  ranOut: (left) => `水用完了，还剩 ${left} 个没清掉。`,
  againstRival: (lead) =>
    lead === 0 ? "和朋友打成平手。" : `比朋友${lead > 0 ? "多" : "少"} ${Math.abs(lead)} 分。`,
  challenge: "向朋友发起挑战",
  noCode: "这一局的代码没能生成。",
  close: "收起总结",
};

export const summaryText = { en, zh };
