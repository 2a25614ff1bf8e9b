const en = {
  started: "New game by mistake?",
  takeBack: "Take it back",
};

const zh: typeof en = {
  started: "误开了新一局？",
  takeBack: "回到上一局",
};

export const takeBackText = { en, zh };
