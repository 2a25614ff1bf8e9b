const en = {
  rules: { instant: "Quick", flight: "Classic" },
  puzzles: "Puzzles",
};

const zh: typeof en = {
  rules: { instant: "快速", flight: "经典" },
  puzzles: "谜题",
};

export const dropsDoorsText = { en, zh };
