import { SAVE_PREFIX } from "../core/save.ts";
import type { Cache, Environment } from "./environment.ts";
import type { makeRoom } from "./prune.ts";

type Entries = Record<string, unknown>;

/** Well above what pruning leaves in the cache, puzzles apart. */
const MANY_SAVES = 50;

export const hasManySaves = (cache: Cache): boolean =>
  cache.keys().filter((key) => key.startsWith(SAVE_PREFIX) && !key.includes("/puzzle/")).length > MANY_SAVES;

/**
 * An environment whose store makes room and tries again when a write is over the quota. While the last refusal
 * was for lack of space, the notice of an unsaved change says so.
 */
export function withRoom<Env extends Environment & { cache?: Cache }>(env: Env, free: typeof makeRoom): Env {
  const { store } = env;
  /** The latest write of each key that is under way, so that a retry cannot undo a later write. */
  const latest = new Map<string, Entries>();
  let freeing: Promise<unknown> = Promise.resolve();
  let isFull = false;

  async function write(entries: Entries): Promise<void> {
    const standing = (): [string, unknown][] =>
      Object.entries(entries).filter(([key]) => latest.get(key) === entries);
    for (const key in entries) latest.set(key, entries);
    try {
      await store.write(entries);
    } catch (error) {
      // Browsers name the quota in the error's name or its message. Removing keys frees nothing on a full disk.
      isFull = /quota|no.?space/i.test(`${error}`);
      if (!/quota/i.test(`${error}`)) throw error;
      const retry = (): Promise<void> => store.write(Object.fromEntries(standing()));
      const turn = freeing.then(() => free(env, entries, retry));
      freeing = turn.catch(() => {});
      await turn;
    } finally {
      for (const [key] of standing()) latest.delete(key);
    }
  }

  return {
    ...env,
    store: { ...store, write },
    notify: (notice) => env.notify(notice === "unsaved" && isFull ? "full" : notice),
  };
}
