import { applyEntry, summarize } from "../core/progress/apply-entry.ts";
import { isSame } from "../core/progress/digest.ts";
import { remoteGamesIn } from "../core/progress/hand-over.ts";
import {
  type LocalProgress,
  ownRecord,
  PROGRESS_KEY,
  UNFINISHED_KEY,
  withNewId,
} from "../core/progress/local-progress.ts";
import { readEntry, readLocalProgress, readUnfinished } from "../core/progress/reading.ts";
import { OUTBOX, type OutboxEntry, SUMMARY } from "../core/progress/summary.ts";
import { SAVE_PREFIX } from "../core/save.ts";
import { DAMAGED } from "./damaged.ts";
import type { Environment, Store } from "./environment.ts";

const KEYS_REMEMBERED = 16;

/** The stored progress was written by a later release, and is left as it is. */
export class NewerProgressError extends Error {}

export async function readSaves(store: Store, slots: readonly string[]): Promise<Record<string, unknown>> {
  const stored = await store.read(slots.map((slot) => SAVE_PREFIX + slot));
  return Object.fromEntries(
    Object.entries(stored).map(([key, save]) => [key.slice(SAVE_PREFIX.length), save]),
  );
}

export const slotsIn = (keys: readonly string[]): string[] =>
  keys.filter((key) => key.startsWith(SAVE_PREFIX)).map((key) => key.slice(SAVE_PREFIX.length));

/** What this device holds in the slots for which any device has an unfinished game. */
export const readContestedSaves = (
  store: Store,
  { shelves }: LocalProgress,
): Promise<Record<string, unknown>> =>
  readSaves(
    store,
    Object.values(shelves).flatMap(({ saves }) => Object.keys(saves)),
  );

function sortOutbox(
  keys: string[],
  stored: Record<string, unknown>,
): { sound: [string, OutboxEntry][]; damaged: string[] } {
  const readings = keys.filter((key) => key in stored).map((key) => ({ key, ...readEntry(stored[key]) }));
  return {
    sound: readings
      .flatMap(({ key, value }): [string, OutboxEntry][] => (value ? [[key, value]] : []))
      .sort(([, one], [, other]) => one.at - other.at),
    damaged: readings.filter(({ fault }) => fault === "damaged").map(({ key }) => key),
  };
}

/**
 * The one way to change progress, from any page or the background script: under the lock it applies the outbox,
 * applies `change`, and writes the master copy with its summary. If the store cannot be read, nothing is written.
 */
export function updateProgress(
  env: Environment,
  change: (local: LocalProgress) => LocalProgress | Promise<LocalProgress> = (local) => local,
): Promise<LocalProgress> {
  const { store, time } = env;
  return store.lock(PROGRESS_KEY, async () => {
    const posted = (await store.keys()).filter((key) => key.startsWith(OUTBOX));
    const stored = await store.read([PROGRESS_KEY, UNFINISHED_KEY, SUMMARY, ...posted]);
    const { value: read, fault } = readLocalProgress(stored[PROGRESS_KEY]);
    const value = { ...read, shelves: readUnfinished(stored[UNFINISHED_KEY]) };
    if (fault === "newer") {
      env.notify("newer");
      throw new NewerProgressError("The stored progress comes from a newer version.");
    }
    // After damage the old id may have counts elsewhere that are missing here, so counting starts afresh.
    let local =
      fault || !ownRecord(value) ? withNewId(value, env.newId(), time.now(), ownRecord(value)?.name) : value;

    const { sound, damaged } = sortOutbox(posted, stored);
    const fresh = sound.filter(([key]) => !value.folded.includes(key));
    const done = sound.map(([key]) => key);
    if (fresh.length > 0) {
      const earlier = value.folded.filter((key) => !done.includes(key)).slice(-KEYS_REMEMBERED);
      local = {
        ...fresh.reduce((sum, [, entry]) => applyEntry(sum, entry), local),
        folded: [...earlier, ...done],
      };
    }
    local = await change(local);

    const offers = remoteGamesIn(local, await readContestedSaves(store, local), time.now()).flatMap(
      ({ slot, isDeclined }) => (isDeclined ? [] : slot),
    );
    const summary = summarize(local, fresh.at(-1)?.[1].today ?? time.today(), offers);
    if (fault) damaged.push(PROGRESS_KEY);
    const { shelves, ...kept } = local;
    const writes = {
      ...Object.fromEntries(damaged.map((key) => [DAMAGED + key, stored[key]])),
      // A refused write lives on in a page's memory, so entries are never removed on the word of a read alone.
      ...((fault || done.length > 0 || !isSame(kept, stored[PROGRESS_KEY])) && { [PROGRESS_KEY]: kept }),
      ...(!isSame(shelves, value.shelves) && { [UNFINISHED_KEY]: { v: 1, shelves } }),
      ...((done.length > 0 || !isSame(summary, stored[SUMMARY])) && { [SUMMARY]: summary }),
    };
    if (Object.keys(writes).length > 0) await store.write(writes);
    if (damaged.length > 0) env.notify("damaged");
    const spent = posted.filter((key) => done.includes(key) || damaged.includes(key));
    if (spent.length > 0) await store.remove(spent);
    return local;
  });
}

/** Applies the outbox, for a page that has no background script to do so. What fails now is applied next time. */
export async function applyOutbox(env: Environment): Promise<void> {
  try {
    await updateProgress(env);
  } catch (error) {
    if (!(error instanceof NewerProgressError)) env.notify("unsaved");
  }
}
