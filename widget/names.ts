const COMMON = ["board", "seed", "daily", "lang", "theme", "storage-key"];

export const NUMBERS = ["width", "height", "mines"];

export const ATTRIBUTES = {
  mines: ["preset", ...NUMBERS, "deal", ...COMMON],
  drops: ["rules", "difficulty", ...COMMON],
};

export type GameName = keyof typeof ATTRIBUTES;

export const propertyOf = (attribute: string): string => attribute.replace("-k", "K");
