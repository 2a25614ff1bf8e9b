import { logicNames } from "./title.ts";

const en = {
  size: (width: number, height: number, mines: number): string =>
    `${width}×${height}, ${mines} mine${mines === 1 ? "" : "s"}`,
  best: (seconds: string): string => `best ${seconds} s`,
  fields: { width: "Width", height: "Height", mines: "Mines" },
  range: (field: string, min: number, max: number): string =>
    `${field} must be a whole number from ${min} to ${max}.`,
  start: "Start",
  deal: "Deal",
  deals: { "no-guess": "No guessing", opening: "Some guessing", safe: "More guessing" },
  logic: "Logic",
  logics: logicNames.en,
  aboutLogic: {
    gentle: "One number at a time clears the board.",
    any: "Whatever logic the board happens to need.",
    tricky: "Again and again, two numbers must be read together.",
    fiendish: "It takes chains of numbers, or counting the mines.",
  },
  about: {
    "no-guess": "Logic alone clears the board, wherever you start.",
    opening: "The first click opens an area. Later you may have to guess.",
    safe: "Only the first cell is sure to be safe. You may have to guess.",
  },
};

const zh: typeof en = {
  size: (width, height, mines) => `${width}×${height}，${mines} 颗雷`,
  best: (seconds) => `最快 ${seconds} 秒`,
  fields: { width: "宽", height: "高", mines: "雷数" },
  range: (field, min, max) => `${field}请填 ${min} 到 ${max} 的整数。`,
  start: "开始",
  deal: "布雷方式",
  deals: { "no-guess": "无猜", opening: "可能要猜", safe: "更常要猜" },
  logic: "推理难度",
  logics: logicNames.zh,
  aboutLogic: {
    gentle: "一次看一个数字就能扫完。",
    any: "排到什么难度就是什么难度。",
    tricky: "经常要把两个数字放在一起看。",
    fiendish: "要用到连锁推理或数雷。",
  },
  about: {
    "no-guess": "从哪一格开始都行，全靠推理就能扫完。",
    opening: "第一下必定翻开一片，之后可能要猜。",
    safe: "只保证第一下不踩雷，之后可能要猜。",
  },
};

export const minesModesText = { en, zh };
