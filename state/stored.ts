import { type ReadonlySignal, signal } from "@preact/signals";
import type { Stop, Store } from "./environment.ts";

export interface Followed<Value> {
  /** Undefined until the store has answered. */
  readonly value: ReadonlySignal<Value | undefined>;
  stop: Stop;
}

/** Follows one key of the store, without ever writing. */
export function follow<Value>(store: Store, key: string, read: (stored: unknown) => Value): Followed<Value> {
  const value = signal<Value>();
  let isHeard = false;
  const stop = store.watch((changed, stored) => {
    if (changed !== key) return;
    isHeard = true;
    value.value = read(stored);
  });
  store
    .read([key])
    .catch((): Record<string, unknown> => ({}))
    .then((stored) => {
      if (!isHeard) value.value = read(stored[key]);
    });
  return { value, stop };
}

export const readUnder = async (store: Store, prefix: string): Promise<Record<string, unknown>> =>
  store.read((await store.keys()).filter((key) => key.startsWith(prefix)));
