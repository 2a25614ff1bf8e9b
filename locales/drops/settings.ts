const en = { dropNumbers: "Numbers on drops" };

const zh: typeof en = { dropNumbers: "在水滴上标数字" };

export const dropsSettingsText = { en, zh };
