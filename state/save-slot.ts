import type { GameTypes, Rules } from "../core/game.ts";
import { isSame } from "../core/progress/digest.ts";
import { isFromNewerVersion, isSave, lostEntries, SAVE_PREFIX, type Save } from "../core/save.ts";
import { isObject } from "../core/shape.ts";
import type { PageEnvironment } from "./environment.ts";

type Contents<K extends GameTypes> = Pick<Save<K["setup"]>, "record" | "elapsed" | "paused" | "replaced">;

/** One slot's save, kept in the store and the cache, and in step with every other page. */
export interface SaveSlot<K extends GameTypes> {
  /** Settles once the master copy has been read, or could not be. */
  readonly loaded: Promise<void>;
  /** Takes up a newer save from the cache. A page does so before it changes anything. */
  catchUp(): void;
  write(contents: Contents<K>): void;
  dispose(): void;
}

/** `onArrive` gets each newer save from elsewhere, with any moves of this page that it lost in a race. */
export function openSlot<K extends GameTypes>(
  env: PageEnvironment,
  rules: Rules<K>,
  address: string,
  onArrive: (save: Save<K["setup"]>, lost?: string) => void,
): SaveSlot<K> {
  const { store, cache, time } = env;
  const key = SAVE_PREFIX + address;
  const page = env.newId();
  let latest: Save<K["setup"]> | undefined;
  let isRead = false;
  let isForeign = false;
  let isOpen = true;

  function isNewer(value: Record<string, unknown>): boolean {
    if (!latest) return true;
    const { rev, by } = value as unknown as Save;
    return rev > latest.rev || (rev === latest.rev && by > latest.by);
  }

  function consider(value: unknown): void {
    if (isFromNewerVersion(value)) {
      isForeign = true;
      env.notify("newer");
    } else if (isOpen && isObject(value) && isNewer(value) && isSave(rules, value)) {
      const lost = latest?.by === page ? lostEntries(latest, value) : "";
      latest = value;
      onArrive(value, lost);
    }
  }

  const put = (entries: Record<string, unknown>): Promise<void> =>
    store.write(entries).catch(() => env.notify("unsaved"));

  async function readMaster(): Promise<void> {
    try {
      const master = (await store.read([key]))[key];
      isRead = true;
      // Checking reads the whole log, so a copy of what the cache gave is not checked again.
      const isSound = master === undefined || isSame(master, latest) || isSave(rules, master);
      if (!isSound && !isFromNewerVersion(master)) {
        env.notify("damaged");
        await store.write({ [`damaged:${key}`]: master });
        await (latest ? store.write({ [key]: latest }) : store.remove([key]));
        return;
      }
      consider(master);
      if (!latest || isForeign) return;
      const cached = cache.get(key) as Save | undefined;
      if (cached?.rev !== latest.rev && latest === master) cache.set(key, latest);
      else if ((master as Save | undefined)?.rev !== latest.rev) await put({ [key]: latest });
    } catch {
      env.notify("unsaved");
    }
  }

  const catchUp = (): void => consider(cache.get(key));
  // Hidden pages catch up when they are shown, so that thirty of them cost a move nothing.
  const unwatch = store.watch((changed, value) => {
    if (changed === key && env.visible.peek()) consider(value);
  });
  catchUp();
  const wasCached = latest !== undefined;

  return {
    loaded: readMaster(),
    catchUp,
    write(contents) {
      if (isForeign) return;
      // A slot that could not be read may hold a game. The lowest revision cannot replace that.
      const isBlind = !isRead && !wasCached;
      latest = {
        v: 1,
        rev: isBlind ? 0 : Math.max(time.now(), (latest?.rev ?? 0) + 1),
        by: page,
        ...contents,
      };
      if (isBlind) return void readMaster();
      cache.set(key, latest);
      void put({ [key]: latest });
    },
    dispose() {
      isOpen = false;
      unwatch();
    },
  };
}
