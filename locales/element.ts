/** Words that an element needs when nothing more can be fetched. */
export const elementText = {
  en: { loadFailed: "Part of the game could not be loaded." },
  zh: { loadFailed: "游戏有一部分没能加载。" },
};
