import type { Environment, Store } from "./environment.ts";

/** A damaged value is copied under this and its key. */
export const DAMAGED = "damaged:";

export const damagedCopies = (entries: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(Object.entries(entries).map(([key, value]) => [DAMAGED + key, value]));

/** Copies damaged values before they are replaced or removed, and tells the player. */
export async function setAside(
  { store, notify }: { store: Store } & Pick<Environment, "notify">,
  entries: Record<string, unknown>,
): Promise<void> {
  if (Object.keys(entries).length === 0) return;
  await store.write(damagedCopies(entries));
  notify("damaged");
}
