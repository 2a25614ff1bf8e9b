import { isTravellingSlot, receiveShelves, shelve } from "../../core/progress/hand-over.ts";
import { type Ledger, ownRecord, receive, touched } from "../../core/progress/ledger.ts";
import { mergeAll } from "../../core/progress/progress.ts";
import type { Parcel } from "../../core/progress/reading.ts";
import type { Environment } from "../environment.ts";
import { readSaves, slotsIn } from "../ledger.ts";

/** Merges parcels from any road into the ledger, and brings this device's shelf up to date. */
export async function takeIn(env: Environment, before: Ledger, parcels: readonly Parcel[]): Promise<Ledger> {
  const { store, time } = env;
  const now = time.now();
  let ledger = receive(before, mergeAll(parcels.map(({ progress }) => progress)), env.newId(), now);
  ledger = parcels.reduce((sum, { shelves }) => receiveShelves(sum, shelves, now), ledger);
  if (!ownRecord(ledger).name) ledger = touched(ledger, now, env.deviceName);
  return shelve(ledger, await readSaves(store, slotsIn(await store.keys()).filter(isTravellingSlot)), now);
}
