import { isPastGame, type PastGame, worthKeeping } from "../core/history.ts";
import { HISTORY_PREFIX } from "../core/history-key.ts";
import type { Store } from "./environment.ts";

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
