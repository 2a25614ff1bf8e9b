// A reset gives every device that it names the same new epoch, and so ends their records. Restoring a record
// raises it to that epoch. One restored record therefore shows that the whole reset was undone.

import { DAY_MS } from "../day.ts";
import { seededRandom } from "../random.ts";
import type { WinStreaks } from "./bests.ts";
import {
  type ByName,
  type DeviceRecord,
  filterByName,
  mapByName,
  merge,
  mergeAll,
  NO_PROGRESS,
  type Progress,
} from "./progress.ts";

/** Release 1 counted each device's epoch up from 1, so a low one does not tell its resets apart. */
const FIRST_DISTINCT_EPOCH = 1000;
export const LAST_EPOCH = 1e6;
/** A new epoch leaps by up to this, so that two devices that reset unaware of each other seldom share one. */
const EPOCH_LEAP = 1000;

export const ERASED_KEPT_MS = 30 * DAY_MS;

/** What a reset took from this device, kept in case it is undone. */
export interface Erased {
  readonly at: number;
  readonly records: ByName<DeviceRecord>;
  /** The id and the win streaks that this install had, if the reset named it. */
  readonly own?: { readonly device: string; readonly winStreaks: WinStreaks };
  /** Whether the player knows of it. */
  readonly isKnown: boolean;
}

export const onlyRecords = (records: ByName<DeviceRecord>): Progress => ({ ...NO_PROGRESS, records });

export const hasProgress = ({ tally, feats }: DeviceRecord): boolean =>
  [tally.counts, feats.days, feats.bests].some((part) => Object.keys(part).length > 0);

/** The news that ends the record of every known device. Settings stay. */
export function resetOf({ records, resets }: Progress, random: string): Progress {
  const highest = Math.max(FIRST_DISTINCT_EPOCH, ...Object.values(resets));
  const next = highest + 1 + seededRandom(random)(EPOCH_LEAP);
  return {
    ...NO_PROGRESS,
    resets: mapByName(records, ({ epoch }) => (next > epoch && next < LAST_EPOCH ? next : epoch + 1)),
  };
}

const raised = (records: ByName<DeviceRecord>, epochs: ByName<number>): ByName<DeviceRecord> =>
  mapByName(records, (record, device) => ({ ...record, epoch: Math.max(record.epoch, epochs[device] ?? 0) }));

/** Raises a backup's records over the resets that ended them. Two devices that do so raise them alike. */
export const restored = (backup: Progress, { resets }: Progress): Progress => ({
  ...backup,
  records: raised(backup.records, resets),
});

/**
 * Merges so that a reset which was undone takes nothing. `merge` alone, as release 1 runs it too, lets a restored
 * record displace a later one of the same device. So that one is first raised to the restored epoch.
 */
export function mergeUndoingResets(all: readonly Progress[]): Progress {
  const merged = mergeAll(all);
  const epochs = mapByName(merged.records, ({ epoch }) => epoch);
  const undone = new Set(Object.values(epochs));
  if (!Object.values(epochs).some(Boolean)) return merged;
  const undoneResets = filterByName(
    merged.resets,
    (epoch) => epoch > FIRST_DISTINCT_EPOCH && undone.has(epoch),
  );
  const floors = { ...undoneResets, ...epochs };
  return all.reduce((sum, { records }) => merge(sum, onlyRecords(raised(records, floors))), merged);
}
