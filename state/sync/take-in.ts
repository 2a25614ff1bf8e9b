import { isTravellingSlot, receiveShelves, shelve } from "../../core/progress/hand-over.ts";
import { type Ledger, ownRecord, receive, touched } from "../../core/progress/ledger.ts";
import { mergeAll } from "../../core/progress/progress.ts";
import type { Parcel } from "../../core/progress/reading.ts";
import { type Keeper, readSaves, slotsIn } from "../ledger.ts";

/** A keeper that talks to other devices, and so needs a name until the player gives it one. */
export interface Courier extends Keeper {
  readonly deviceName: string;
}

/** Merges parcels from any road into the ledger, and brings this device's shelf up to date. */
export async function takeIn(world: Courier, before: Ledger, parcels: readonly Parcel[]): Promise<Ledger> {
  const { store, time } = world;
  const now = time.now();
  let ledger = receive(before, mergeAll(parcels.map(({ progress }) => progress)), world.newId(), now);
  ledger = parcels.reduce((sum, { shelves }) => receiveShelves(sum, shelves, now), ledger);
  if (!ownRecord(ledger).name) ledger = touched(ledger, now, world.deviceName);
  return shelve(ledger, await readSaves(store, slotsIn(await store.keys()).filter(isTravellingSlot)), now);
}
