import type { PastGame } from "../core/history.ts";
import { isWhole } from "../core/shape.ts";
import type { PageEnvironment } from "./environment.ts";

/** In the cache: roughly how many characters were added since the last pruning. */
const ADDED = "history-added";
const PRUNE_AT = 50_000;
const LEAST_WEIGHT = PRUNE_AT / 10;

/** Pruning reads the whole history, so it waits for ten games, or fewer long ones. */
export async function pruneWhenDue({ store, cache }: PageEnvironment, game: PastGame): Promise<void> {
  const before = cache.get(ADDED);
  const added = (isWhole(before) ? before : PRUNE_AT) + Math.max(JSON.stringify(game).length, LEAST_WEIGHT);
  cache.set(ADDED, added);
  if (added < PRUNE_AT) return;
  await (await import("./history.ts")).pruneHistory(store);
  cache.set(ADDED, 0);
}
