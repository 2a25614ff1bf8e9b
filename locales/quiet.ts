const en = { showGames: "Show the games on new tabs" };

const zh: typeof en = { showGames: "新标签页恢复显示游戏" };

export const quietText = { en, zh };
