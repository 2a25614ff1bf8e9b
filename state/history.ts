import { isPastGame, type PastGame, worthKeeping } from "../core/history.ts";
import { HISTORY_PREFIX } from "../core/save.ts";
import type { Store } from "./environment.ts";
import { readUnder } from "./stored.ts";

/**
 * Removes the games and paths that are no longer worth keeping, and returns the rest, newest first. What this
 * version cannot read is left untouched.
 */
export async function pruneHistory(store: Store): Promise<PastGame[]> {
  const stored = Object.entries(await readUnder(store, HISTORY_PREFIX));
  const games = stored.filter((entry): entry is [string, PastGame] => isPastGame(entry[1]));
  const kept = worthKeeping(games.map(([, game]) => game));
  const keptAs = new Map(kept.map((game) => [game.record, game]));
  const spare = games.filter(([, { record }]) => !keptAs.has(record)).map(([key]) => key);
  if (spare.length > 0) await store.remove(spare);
  const shortened = games.flatMap(([key, game]) => {
    const after = keptAs.get(game.record);
    return after && after !== game ? [[key, after]] : [];
  });
  if (shortened.length > 0) await store.write(Object.fromEntries(shortened));
  return kept;
}
