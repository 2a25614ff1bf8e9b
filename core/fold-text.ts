/** Squared words and Arabic ligatures, which NFKC makes up to 18 times as long. No format of ours has them. */
const FOLDABLE = /[^\u3200-\u33ff\ufdf0-\ufdff]+/g;

/** Folds full-width letters, ellipses and the like into plain ones. The result is at most four times as long. */
export const foldText = (text: string): string => text.replace(FOLDABLE, (run) => run.normalize("NFKC"));
