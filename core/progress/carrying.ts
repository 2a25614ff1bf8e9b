// What one device publishes in a small shared area: its own record, and whatever else the area lacks.
// That one rule refills a wiped area, passes on what came by another road, and absorbs a silent device.

import { DAY_MS } from "../day.ts";
import { canonical, isSame } from "./digest.ts";
import { type Ledger, lastHeard, ownRecord, withFeats } from "./ledger.ts";
import {
  type ByName,
  type DeviceRecord,
  EMPTY_RECORD,
  type Feats,
  featsOf,
  filterByName,
  joinFeats,
  mapByName,
  mergeAll,
  NO_FEATS,
  NO_PROGRESS,
  type Progress,
} from "./progress.ts";
import { bareTally, laterTally } from "./tally.ts";

export const SILENT_MS = 90 * DAY_MS;
/** A device with nothing new still writes this often while it is in use, to be heard from. */
export const HEARTBEAT_MS = DAY_MS / 4;
/** How much JSON a device spends on carrying others' records whole. Beyond it they are absorbed. */
const CARRIED_WHOLE = 6000;

/** Whether a device no longer needs a place of its own: a reset ended it, or it has long been silent. */
export const isGone = (ledger: Ledger, device: string, now: number, silentMs = SILENT_MS): boolean =>
  device !== ledger.device &&
  (device in ledger.progress.resets ||
    (device in ledger.progress.records && now - lastHeard(ledger, device) > silentMs));

/** Progress less the times at which devices were heard, which alone are no reason to write. */
export const substanceOf = (progress: Progress): Progress => ({
  ...progress,
  records: mapByName(progress.records, (record) => ({ ...record, heard: 0 })),
});

interface Cover {
  readonly progress: Progress;
  readonly feats: Feats;
}

function isCovered(device: string, { epoch, tally, feats }: DeviceRecord, cover: Cover): boolean {
  const there = cover.progress.records[device];
  return (
    there?.epoch === epoch &&
    isSame(laterTally(there.tally, bareTally(tally)), there.tally) &&
    isSame(joinFeats(cover.feats, feats), cover.feats)
  );
}

/**
 * `area` is what each device has published, less those that are about to be removed.
 * Absorbing adds a record's feats to this device's own, so the ledger comes back too.
 */
export function toPublish(
  before: Ledger,
  area: ByName<Progress>,
  now: number,
  wholeRoom = CARRIED_WHOLE,
): { ledger: Ledger; share: Progress } {
  const { device: me, progress } = before;
  const coverBy = (isWanted: (owner: string) => boolean): Cover => {
    const published = Object.values(filterByName(area, (_, owner) => owner !== me && isWanted(owner)));
    const cover = mergeAll([{ ...NO_PROGRESS, resets: progress.resets }, ...published]);
    return { progress: cover, feats: joinFeats(featsOf(cover), ownRecord(before).feats) };
  };
  const byAll = coverBy(() => true);
  const byLowerIds = coverBy((owner) => owner < me);

  const lacking = Object.entries(progress.records)
    .filter(([device, record]) => {
      if (device === me) return false;
      // Of two devices that carry a record, only one lets go, or both would at once.
      const isCarried = area[me]?.records[device] !== undefined;
      const cover = !isCarried ? byAll : area[device] ? coverBy((owner) => owner === device) : byLowerIds;
      return !isCovered(device, record, cover);
    })
    .sort(([one, a], [other, b]) => b.heard - a.heard || (one < other ? -1 : 1));

  let ledger = before;
  let room = wholeRoom;
  const records: Record<string, DeviceRecord> = {};
  for (const [device, record] of lacking) {
    const size = canonical(record).length;
    if (size <= room && now - lastHeard(before, device) <= SILENT_MS) {
      room -= size;
      records[device] = record;
    } else {
      ledger = withFeats(ledger, record.feats);
      records[device] = { ...EMPTY_RECORD, epoch: record.epoch, tally: bareTally(record.tally) };
    }
  }
  return { ledger, share: { ...progress, records: { ...records, [me]: ownRecord(ledger) } } };
}

/** All that a device knows, with the long-silent devices absorbed, for a road that has no quota. */
export const inBrief = (ledger: Ledger, now: number): Progress => toPublish(ledger, {}, now, Infinity).share;

/** Progress in its smallest parts. Any of them merge into something true, and all of them into the whole. */
export function partsOf({ records, resets, settings }: Progress): Progress[] {
  const singly = <Value>(all: ByName<Value>): ByName<Value>[] =>
    Object.entries(all).map(([name, value]) => ({ [name]: value }));
  const recordParts = Object.entries(records).flatMap(([device, { feats, ...rest }]) => {
    const featParts = [
      ...singly(feats.days).map((days) => ({ days })),
      ...singly(feats.bests).map((bests) => ({ bests })),
      ...singly(feats.twice).map((twice) => ({ twice })),
    ];
    return [
      { ...rest, feats: NO_FEATS },
      ...featParts.map((part) => ({ ...EMPTY_RECORD, epoch: rest.epoch, feats: { ...NO_FEATS, ...part } })),
    ].map((record) => ({ records: { [device]: record } }));
  });
  return [
    ...singly(resets).map((part) => ({ resets: part })),
    ...singly(settings).map((part) => ({ settings: part })),
    ...recordParts,
  ].map((part) => ({ ...NO_PROGRESS, ...part }));
}
