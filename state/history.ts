import { earlierWins, isTimedWin, presetOf, withWins } from "../core/earlier-wins.ts";
import { isPastGame, type PastGame, worthKeeping } from "../core/history.ts";
import type { GameResult } from "../core/result.ts";
import { HISTORY_PREFIX } from "../core/save.ts";
import { updateCollection } from "./collections.ts";
import type { Environment, Store } from "./environment.ts";
import { readUnder } from "./stored.ts";

/**
 * Removes the games and paths that are no longer worth keeping, and returns the rest, newest first. What this
 * version cannot read is left untouched.
 */
export async function pruneHistory(
  store: Store,
  onRemoved?: (games: PastGame[]) => Promise<void>,
): Promise<PastGame[]> {
  const stored = Object.entries(await readUnder(store, HISTORY_PREFIX));
  const games = stored.filter((entry): entry is [string, PastGame] => isPastGame(entry[1]));
  const kept = worthKeeping(games.map(([, game]) => game));
  const keptAs = new Map(kept.map((game) => [game.record, game]));
  const spare = games.filter(([, { record }]) => !keptAs.has(record));
  if (spare.length > 0) await store.remove(spare.map(([key]) => key));
  await onRemoved?.(spare.map(([, game]) => game));
  const shortened = games.flatMap(([key, game]) => {
    const after = keptAs.get(game.record);
    return after && after !== game ? [[key, after]] : [];
  });
  if (shortened.length > 0) await store.write(Object.fromEntries(shortened));
  return kept;
}

/** Prunes the history, and keeps the times of the wins that go. */
export const pruneKeepingTimes = (env: Environment): Promise<PastGame[]> =>
  pruneHistory(env.store, async (games) => {
    if (games.some(({ result }) => isTimedWin(result)))
      await updateCollection(env, earlierWins, (here) => withWins(here, games));
  });

/** A past game, and what came before it in its mode. */
export interface GameInHistory {
  readonly game: PastGame;
  /** Newest first, from the game itself. */
  readonly results: readonly GameResult[];
  /** The times of the unassisted wins, likewise. They reach back beyond the history. */
  readonly winTimes: readonly number[];
  /** The results of every mode. */
  readonly all: readonly GameResult[];
}

/** Undefined if the history has no game with that id. */
export async function findInHistory(store: Store, id: string): Promise<GameInHistory | undefined> {
  const games = Object.values(await readUnder(store, HISTORY_PREFIX)).filter(isPastGame);
  const game = games.find(({ result }) => result.id === id);
  if (!game) return undefined;
  const preset = presetOf(game.result);
  const before = games
    .filter(({ at, result }) => at <= game.at && presetOf(result) === preset)
    .sort((one, other) => other.at - one.at);
  const stored = earlierWins.read((await store.read([earlierWins.key]))[earlierWins.key]);
  const dropped = (stored?.wins[preset] ?? []).filter(([at]) => at <= game.at);
  const { wins } = withWins({ v: 1, wins: { [preset]: dropped } }, before);
  return {
    game,
    results: before.map(({ result }) => result),
    winTimes: wins[preset].map(([, timeMs]) => timeMs),
    all: games.map(({ result }) => result),
  };
}
