import type { SyncArea } from "../state/sync/browser-sync.ts";
import { SyncFault } from "../state/sync/status.ts";

/** As much of `storage.sync` as is used. */
export interface NativeArea {
  get(keys: null): Promise<Record<string, unknown>>;
  set(items: Record<string, unknown>): Promise<void>;
  remove(keys: string[]): Promise<void>;
}

/** Browsers tell why they refused only in words, and each in its own. */
function refuse(error: unknown): never {
  const text = String(error);
  throw new SyncFault(/WRITE_OPERATIONS/.test(text) ? "too-often" : /quota/i.test(text) ? "full" : "refused");
}

export const syncArea = (native: NativeArea): SyncArea => ({
  read: () => native.get(null).catch(refuse),
  write: (items) => native.set(items).catch(refuse),
  remove: (keys) => native.remove(keys).catch(refuse),
});
