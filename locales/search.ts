const en = {
  dealing: "Dealing…",
  cancel: "Cancel",
  searchFailed: "The solver could not run.",
};

const zh: typeof en = {
  dealing: "正在出题…",
  cancel: "取消",
  searchFailed: "求解器没能运行。",
};

export const searchText = { en, zh };
