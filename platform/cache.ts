import type { Cache } from "../state/environment.ts";

function parse(json: string | null): unknown {
  try {
    return json === null ? undefined : JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A cache in `localStorage`. Where that is blocked or full it keeps nothing, which a cache may do. */
export function localCache(prefix = ""): Cache {
  return {
    get(key) {
      try {
        return parse(localStorage.getItem(prefix + key));
      } catch {
        return undefined;
      }
    },
    keys() {
      try {
        return Object.keys(localStorage).flatMap((key) =>
          key.startsWith(prefix) ? key.slice(prefix.length) : [],
        );
      } catch {
        return [];
      }
    },
    set(key, value) {
      try {
        if (value === undefined) localStorage.removeItem(prefix + key);
        else localStorage.setItem(prefix + key, JSON.stringify(value));
      } catch {
        // The store holds the master copy, and reports its own failures.
      }
    },
    watch(listener) {
      const hear = ({ key, newValue }: StorageEvent): void => {
        if (key?.startsWith(prefix)) listener(key.slice(prefix.length), parse(newValue));
      };
      addEventListener("storage", hear);
      return () => removeEventListener("storage", hear);
    },
  };
}
