const en = {
  label: "A game from another device",
  otherDevice: "another device",
  leftOn: "Left unfinished on ",
  leftOnEnd: "",
  carryOn: "Carry on here",
  decline: "No thanks",
  replaceQuestion: "You have one under way here too. Give yours up?",
  replace: "Give it up",
  keep: "Keep mine",
};

const zh: typeof en = {
  label: "其他设备上的对局",
  otherDevice: "另一台设备",
  leftOn: "在 ",
  leftOnEnd: " 上还没玩完",
  carryOn: "接着玩",
  decline: "不用了",
  replaceQuestion: "这边也有一局没玩完。要放弃它，换成那一局吗？",
  replace: "放弃并换过来",
  keep: "留着这边的",
};

export const handOverText = { en, zh };
