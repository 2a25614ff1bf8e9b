import { isSame } from "../core/progress/digest.ts";
import { fold, summarize } from "../core/progress/fold.ts";
import { offersIn } from "../core/progress/hand-over.ts";
import { LEDGER, type Ledger, ownRecord, SHELVES, withNewId } from "../core/progress/ledger.ts";
import { readEntry, readLedger, readShelves } from "../core/progress/reading.ts";
import { type Entry, OUTBOX, SUMMARY } from "../core/progress/summary.ts";
import { SAVE_PREFIX } from "../core/save.ts";
import type { Environment, Store } from "./environment.ts";

export const DAMAGED = "damaged:";
const KEYS_REMEMBERED = 16;

/** The stored progress was written by a later release, and is left as it is. */
export class NewerLedgerError extends Error {}

export async function readSaves(store: Store, slots: readonly string[]): Promise<Record<string, unknown>> {
  const stored = await store.read(slots.map((slot) => SAVE_PREFIX + slot));
  return Object.fromEntries(
    Object.entries(stored).map(([key, save]) => [key.slice(SAVE_PREFIX.length), save]),
  );
}

export const slotsIn = (keys: readonly string[]): string[] =>
  keys.filter((key) => key.startsWith(SAVE_PREFIX)).map((key) => key.slice(SAVE_PREFIX.length));

/** What this device holds in the slots for which any device has a game on its shelf. */
export const readRivals = (store: Store, { shelves }: Ledger): Promise<Record<string, unknown>> =>
  readSaves(
    store,
    Object.values(shelves).flatMap(({ saves }) => Object.keys(saves)),
  );

function sortOutbox(
  keys: string[],
  stored: Record<string, unknown>,
): { sound: [string, Entry][]; damaged: string[] } {
  const readings = keys.filter((key) => key in stored).map((key) => ({ key, ...readEntry(stored[key]) }));
  return {
    sound: readings
      .flatMap(({ key, value }): [string, Entry][] => (value ? [[key, value]] : []))
      .sort(([, one], [, other]) => one.at - other.at),
    damaged: readings.filter(({ fault }) => fault === "damaged").map(({ key }) => key),
  };
}

/**
 * The one way to change progress, from any page or the background script: under the lock it folds the outbox,
 * applies `change`, and writes the master copy with its summary. If the store cannot be read, nothing is written.
 */
export function updateLedger(
  env: Environment,
  change: (ledger: Ledger) => Ledger | Promise<Ledger> = (ledger) => ledger,
): Promise<Ledger> {
  const { store, time } = env;
  return store.lock(LEDGER, async () => {
    const posted = (await store.keys()).filter((key) => key.startsWith(OUTBOX));
    const stored = await store.read([LEDGER, SHELVES, SUMMARY, ...posted]);
    const { value: read, fault } = readLedger(stored[LEDGER]);
    const value = { ...read, shelves: readShelves(stored[SHELVES]) };
    if (fault === "newer") {
      env.notify("newer");
      throw new NewerLedgerError("The stored progress comes from a newer version.");
    }
    // After damage the old id may have counts elsewhere that are missing here, so counting starts afresh.
    let ledger =
      fault || !ownRecord(value) ? withNewId(value, env.newId(), time.now(), ownRecord(value)?.name) : value;

    const { sound, damaged } = sortOutbox(posted, stored);
    const fresh = sound.filter(([key]) => !value.folded.includes(key));
    const done = sound.map(([key]) => key);
    if (fresh.length > 0) {
      const earlier = value.folded.filter((key) => !done.includes(key)).slice(-KEYS_REMEMBERED);
      ledger = {
        ...fresh.reduce((sum, [, entry]) => fold(sum, entry), ledger),
        folded: [...earlier, ...done],
      };
    }
    ledger = await change(ledger);

    const offers = offersIn(ledger, await readRivals(store, ledger), time.now()).flatMap(
      ({ slot, isDeclined }) => (isDeclined ? [] : slot),
    );
    const summary = summarize(ledger, fresh.at(-1)?.[1].today ?? time.today(), offers);
    if (fault) damaged.push(LEDGER);
    const { shelves, ...kept } = ledger;
    const writes = {
      ...Object.fromEntries(damaged.map((key) => [DAMAGED + key, stored[key]])),
      ...((fault || !isSame(kept, stored[LEDGER])) && { [LEDGER]: kept }),
      ...(!isSame(shelves, value.shelves) && { [SHELVES]: { v: 1, shelves } }),
      ...(!isSame(summary, stored[SUMMARY]) && { [SUMMARY]: summary }),
    };
    if (Object.keys(writes).length > 0) await store.write(writes);
    if (damaged.length > 0) env.notify("damaged");
    const spent = posted.filter((key) => done.includes(key) || damaged.includes(key));
    if (spent.length > 0) await store.remove(spent);
    return ledger;
  });
}

/** Folds the outbox, for a page that has no background script to do so. What fails now is folded next time. */
export async function keepLedger(env: Environment): Promise<void> {
  try {
    await updateLedger(env);
  } catch (error) {
    if (!(error instanceof NewerLedgerError)) env.notify("unsaved");
  }
}
