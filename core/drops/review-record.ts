import { type GameRecord, movesOf } from "../record.ts";
import type { OnProgress } from "../search.ts";
import { boardOf, type DropsSetup, dropsRules } from "./game.ts";
import { type LevelReview, reviewLevel } from "./review.ts";

export function reviewDrops({ setup, log }: GameRecord<DropsSetup>, onProgress?: OnProgress): LevelReview {
  const clicks = movesOf(dropsRules, log).map(({ cell }) => cell);
  return reviewLevel(boardOf(setup), setup.rules, clicks, onProgress);
}
