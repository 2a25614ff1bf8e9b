import { looksLikeSave, type StoredSave, savesToCache, savesToKeep } from "../core/retention.ts";
import { isFromNewerVersion, SAVE_PREFIX } from "../core/save.ts";
import type { Cache, Store } from "./environment.ts";
import { readUnder } from "./stored.ts";

/** The background script has no cache. */
export interface Storage {
  readonly store: Store;
  readonly cache?: Cache;
}

const CLOCK_PREFIX = "clock:";

/** Each slot's latest save. One that was refused by a full store may be in the cache alone. */
function latestSaves(stored: Record<string, unknown>, cache?: Cache): StoredSave[] {
  const keys = new Set([...Object.keys(stored), ...(cache?.keys() ?? [])]);
  return [...keys].flatMap((key): StoredSave[] => {
    if (!key.startsWith(SAVE_PREFIX) || isFromNewerVersion(stored[key])) return [];
    const [save] = [stored[key], cache?.get(key)].filter(looksLikeSave).sort((a, b) => b.rev - a.rev);
    return save ? [[key.slice(SAVE_PREFIX.length), save]] : [];
  });
}

/** Removes old saves, their cached copies and their clocks. `recent` is how many finished ones may stay. */
export async function pruneSaves({ store, cache }: Storage, recent?: number): Promise<void> {
  const stored = await readUnder(store, SAVE_PREFIX);
  const saves = latestSaves(stored, cache);
  const kept = savesToKeep(saves, recent);
  const cached = savesToCache(saves.filter(([address]) => kept.has(address)));
  const onlyCopies = new Set(
    saves.filter(([address, save]) => stored[SAVE_PREFIX + address] !== save).map(([at]) => at),
  );
  for (const key of cache?.keys() ?? []) {
    const address = key.slice(key.indexOf(":") + 1);
    const isNeeded = key.startsWith(SAVE_PREFIX)
      ? cached.has(address) || (kept.has(address) && onlyCopies.has(address))
      : !key.startsWith(CLOCK_PREFIX) || kept.has(address);
    if (!isNeeded) cache?.set(key, undefined);
  }
  const spare = saves.filter(([address]) => !kept.has(address)).map(([address]) => SAVE_PREFIX + address);
  if (spare.length > 0) await store.remove(spare);
}
