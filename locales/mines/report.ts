import { MINE_SECONDS } from "../../core/mines/penalty.ts";
import { count } from "./board.ts";

const en = {
  isFlagged: "That cell is flagged. Take the flag off to open it.",
  flagsDiffer: "The flags around that number don’t match it.",
  noneFound: "No board without guessing was found for this many mines.",
  dealOpening: "Deal one that may need guesses",
  opened: (cells: number, left: number): string => `Opened ${count(cells, "cell")}, ${left} to go.`,
  marked: (mark: string, left: number): string => `${mark}, ${count(left, "mine")} left.`,
  won: (seconds: string): string => `You won in ${seconds} seconds.`,
  playOn: (mines: number): string =>
    `${mines === 1 ? "A mine" : `${mines} mines`}: ${mines * MINE_SECONDS} seconds are added. Play on.`,
  lost: "That was a mine. Game over.",
};

const zh: typeof en = {
  isFlagged: "这格插着旗，先拔旗才能翻开。",
  flagsDiffer: "周围的旗数和数字对不上。",
  noneFound: "雷太密，没能排出无猜的局。",
  dealOpening: "来一局可能要猜的",
  opened: (cells, left) => `翻开${cells}格，还剩${left}格。`,
  marked: (mark, left) => `${mark}，还剩${left}颗雷。`,
  won: (seconds) => `赢了，用时${seconds}秒。`,
  playOn: (mines) => `踩到 ${mines} 颗雷，加 ${mines * MINE_SECONDS} 秒。继续吧。`,
  lost: "踩雷了，本局结束。",
};

export const reportText = { en, zh };
