import type { Cache } from "../state/environment.ts";

function parse(json: string | null): unknown {
  try {
    return json === null ? undefined : JSON.parse(json);
  } catch {
    return undefined;
  }
}

const LONG_TEXT = 4000;

/** A cache in `localStorage`. Where that is blocked or full it keeps nothing, which a cache may do. */
export function localCache(prefix = ""): Cache {
  /** A long save is read back before each move, and comparing its text is cheaper than parsing it. */
  let last: { text?: string; value?: unknown } = {};
  return {
    get(key) {
      try {
        const text = localStorage.getItem(prefix + key);
        return text === last.text ? last.value : parse(text);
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
        else {
          const text = JSON.stringify(value);
          localStorage.setItem(prefix + key, text);
          if (text.length > LONG_TEXT) last = { text, value };
        }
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
