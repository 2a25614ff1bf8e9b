import { boardOf, type DropsSetup, dropsRules } from "../drops/game.ts";
import { type LevelReview, reviewLevel } from "../drops/review.ts";
import { type GameRecord, movesOf } from "../record.ts";
import type { OnProgress } from "../search.ts";

export function reviewDrops({ setup, log }: GameRecord<DropsSetup>, onProgress?: OnProgress): LevelReview {
  const clicks = movesOf(dropsRules, log).map(({ cell }) => cell);
  return reviewLevel(boardOf(setup), setup.rules, clicks, onProgress);
}
