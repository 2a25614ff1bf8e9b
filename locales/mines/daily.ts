import { HINT_SECONDS, MINE_SECONDS } from "../../core/mines/penalty.ts";
import { count } from "./board.ts";

const en = {
  rule: `A mine adds ${MINE_SECONDS} s and a hint ${HINT_SECONDS} s. With the odds, or after starting again, a result is not placed.`,
  oddsWarning: "With the odds, this result is listed but not placed. Ask again to see them.",
  mistakes: (mines: number): string => count(mines, "mine"),
  strip: "Each square is a tenth of your time: green is quick, yellow slow, white stuck, and red a mine.",
};

const zh: typeof en = {
  rule: `踩一颗雷加 ${MINE_SECONDS} 秒，用一次提示加 ${HINT_SECONDS} 秒。看了概率或重新开始，成绩不计名次。`,
  oddsWarning: "看了概率，这次的成绩就不计名次。再按一次才显示。",
  mistakes: (mines) => `踩雷 ${mines} 次`,
  strip: "每格是用时的十分之一：绿色快，黄色慢，白色是卡住了，红色是踩了雷。",
};

export const minesDailyText = { en, zh };
