const en = (stars: number): string => `${stars} of 3 stars`;

const zh: typeof en = (stars) => `${stars} 颗星，满分 3 颗`;

export const starsText = { en, zh };
