import { isPastGame, type PastGame, worthKeeping } from "../core/history.ts";
import { HISTORY_PREFIX } from "../core/save.ts";
import { isWhole } from "../core/shape.ts";
import type { PageEnvironment, Store } from "./environment.ts";

/** In the cache: roughly how many characters were added since the last pruning. */
const ADDED = "history-added";
const PRUNE_AT = 50_000;
const LEAST_WEIGHT = PRUNE_AT / 10;

/**
 * Removes the games that are no longer worth keeping, and returns the rest, newest first. What this version
 * cannot read is left untouched.
 */
export async function pruneHistory(store: Store): Promise<PastGame[]> {
  const stored = await store.read((await store.keys()).filter((key) => key.startsWith(HISTORY_PREFIX)));
  const games = Object.entries(stored).filter((entry): entry is [string, PastGame] => isPastGame(entry[1]));
  const kept = new Set(worthKeeping(games.map(([, game]) => game)));
  const spare = games.filter(([, game]) => !kept.has(game)).map(([key]) => key);
  if (spare.length > 0) await store.remove(spare);
  return [...kept];
}

/** Pruning reads the whole history, so it waits for ten games, or fewer long ones. */
export async function pruneWhenDue({ store, cache }: PageEnvironment, game: PastGame): Promise<void> {
  const before = cache.get(ADDED);
  const added = (isWhole(before) ? before : PRUNE_AT) + Math.max(JSON.stringify(game).length, LEAST_WEIGHT);
  cache.set(ADDED, added);
  if (added < PRUNE_AT) return;
  await pruneHistory(store);
  cache.set(ADDED, 0);
}
