import type { Technique } from "../../core/mines/learn/technique.ts";

/** `names` label a technique; `inSentence` is the same with its article. */
const en = {
  names: {
    single: "One number",
    "1-1": "1-1",
    "1-2": "1-2",
    "1-2-1": "1-2-1",
    "1-2-2-1": "1-2-2-1",
    reduction: "Reduction",
    chain: "Chains",
    count: "Counting",
  } satisfies Record<Technique, string>,
  inSentence: {
    single: "one number at a time",
    "1-1": "the 1-1",
    "1-2": "the 1-2",
    "1-2-1": "the 1-2-1",
    "1-2-2-1": "the 1-2-2-1",
    reduction: "reduction",
    chain: "a chain of numbers",
    count: "counting the mines",
  } satisfies Record<Technique, string>,
};

const zh: typeof en = {
  names: {
    single: "单个数字",
    "1-1": "1-1",
    "1-2": "1-2",
    "1-2-1": "1-2-1",
    "1-2-2-1": "1-2-2-1",
    reduction: "减法",
    chain: "连锁推理",
    count: "数雷",
  },
  inSentence: {
    single: "单个数字",
    "1-1": "1-1 定式",
    "1-2": "1-2 定式",
    "1-2-1": "1-2-1 定式",
    "1-2-2-1": "1-2-2-1 定式",
    reduction: "减法",
    chain: "连锁推理",
    count: "数雷",
  },
};

export const techniqueText = { en, zh };
export type TechniqueText = typeof en;
