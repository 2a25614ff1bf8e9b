// The build gives an element's session this in place of state/save-slot.ts. Reading, checking and racing
// other pages are needed only with a `storage-key`, so they come with that.

import type { GameTypes } from "../core/game.ts";
import type { Save } from "../core/save.ts";
import type { Cache, Store } from "../state/environment.ts";
import type { openSlot as openStoredSlot } from "../state/save-slot.ts";

export interface Keeping {
  readonly cache: Cache;
  readonly store?: Store;
  readonly openStoredSlot?: typeof openStoredSlot;
}

const ignore = (): void => {};

/** Stores nothing. The cache is the element's own, and carries its game while it is out of the page. */
export function inMemory(): Keeping {
  const kept = new Map<string, unknown>();
  return {
    cache: { get: (key) => kept.get(key), set: (key, value) => kept.set(key, value), watch: () => ignore },
  };
}

export const openSlot: typeof openStoredSlot = (env, rules, slot, onArrive) => {
  const { cache, openStoredSlot } = env as Keeping;
  if (openStoredSlot) return openStoredSlot(env, rules, slot, onArrive);
  const kept = cache.get(slot) as Save<GameTypes["setup"]> | undefined;
  if (kept) onArrive(kept);
  return {
    loaded: Promise.resolve(),
    write: (save) => cache.set(slot, save),
    catchUp: ignore,
    dispose: ignore,
  };
};
