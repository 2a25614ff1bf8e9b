import type { Store } from "../state/environment.ts";
import { extension } from "./extension-api.ts";

const { local } = extension.storage;

export const extensionStore: Store = {
  read: (keys) => local.get(keys),
  keys: async () => local.getKeys?.() ?? Object.keys(await local.get(null)),
  write: (entries) => local.set(entries),
  remove: (keys) => local.remove(keys),
  watch(listener) {
    const hear = (changes: Record<string, { newValue?: unknown }>): void => {
      for (const key in changes) listener(key, changes[key].newValue);
    };
    local.onChanged.addListener(hear);
    return () => local.onChanged.removeListener(hear);
  },
  lock: async (name, work) => navigator.locks.request(name, work),
};
