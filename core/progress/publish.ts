// What one device publishes in a small shared area: its own record, and whatever else the area lacks.
// That one rule refills a wiped area, passes on what came by another transport, and absorbs a silent device.

import { DAY_MS } from "../day.ts";
import { isLinkName } from "../links.ts";
import { joinBests } from "./bests.ts";
import { bareCounts, laterCounts } from "./counts.ts";
import { NO_DAYS, withoutDays } from "./day-set.ts";
import { canonical, isSame } from "./digest.ts";
import { type LocalProgress, lastHeard, ownRecord, withFacts } from "./local-progress.ts";
import {
  type ByName,
  type DeviceRecord,
  EMPTY_RECORD,
  type Facts,
  factsOf,
  filterByName,
  joinFacts,
  mapByName,
  mergeAll,
  NO_FACTS,
  NO_PROGRESS,
  type Progress,
  type Register,
} from "./progress.ts";
import { isJoinedTrend, redundantTrends, trendOwnerOf, withTrendsJoined } from "./trends.ts";

export const SILENT_MS = 90 * DAY_MS;
/** A device with nothing new still writes this often while it is in use, to be heard from. */
export const HEARTBEAT_MS = DAY_MS / 4;
/** How much JSON a device spends on republishing others' records whole. Beyond it they are absorbed. */
const REPUBLISHED_CHARS = 6000;

/** Whether a device no longer needs a place of its own: a reset ended it, or it has long been silent. */
export const isGone = (local: LocalProgress, device: string, now: number, silentMs = SILENT_MS): boolean =>
  device !== local.device &&
  (device in local.progress.resets ||
    (device in local.progress.records && now - lastHeard(local, device) > silentMs));

/** Progress less the times at which devices were heard, which alone are no reason to write. */
export const withoutHeardTimes = (progress: Progress): Progress => ({
  ...progress,
  records: mapByName(progress.records, (record) => ({ ...record, heard: 0 })),
});

interface Cover {
  readonly progress: Progress;
  readonly feats: Facts;
}

function isCovered(device: string, { epoch, tally, feats }: DeviceRecord, cover: Cover): boolean {
  const there = cover.progress.records[device];
  return (
    there?.epoch === epoch &&
    isSame(laterCounts(there.tally, bareCounts(tally)), there.tally) &&
    isSame(joinFacts(cover.feats, feats), cover.feats)
  );
}

/** Two copies of a profile can give one register the same stamp, and then the value decides. */
const isAsNew = (there: Register | undefined, here: Register): boolean =>
  there !== undefined && (there[0] === here[0] ? canonical(there) >= canonical(here) : there[0] > here[0]);

/** The facts that the devices in an area publish as their own, less those of a record that a reset has ended. */
const ownFactsIn = (
  area: ByName<Progress>,
  { resets }: Progress,
  isWanted: (owner: string) => boolean,
): Facts =>
  Object.entries(area).reduce((all, [owner, { records }]) => {
    const record = records[owner];
    return record && isWanted(owner) && record.epoch >= (resets[owner] ?? 0)
      ? joinFacts(all, record.feats)
      : all;
  }, NO_FACTS);

/**
 * Devices come to hold the same facts, by absorbing. Each leaves out what a lower id publishes, and bests that any
 * other has beaten, so that two never leave a fact to each other.
 */
function unpublishedFacts(own: Facts, byLowerIds: Facts, byAll: Facts): Facts {
  const days = mapByName(own.days, (set, track) => withoutDays(set, byLowerIds.days[track]));
  const best = joinBests(own.bests, byAll.bests);
  return {
    ...own,
    days: filterByName(days, (set) => set !== NO_DAYS),
    bests: filterByName(own.bests, (value, name) => value === best[name] && value !== byLowerIds.bests[name]),
  };
}

/**
 * `area` is what each device has published, less those that are about to be removed.
 * Absorbing adds a record's facts to this device's own, and joins old trends, so local progress comes back too.
 */
export function toPublish(
  before: LocalProgress,
  area: ByName<Progress>,
  now: number,
  wholeRoom = REPUBLISHED_CHARS,
): { local: LocalProgress; share: Progress } {
  const me = before.device;
  const progress = withTrendsJoined(before.progress, me);
  const othersFacts = ownFactsIn(area, progress, (owner) => owner !== me);
  const standing = joinFacts(othersFacts, ownRecord(before).feats);
  const coverBy = (isWanted: (owner: string) => boolean): Cover => {
    const published = Object.values(filterByName(area, (_, owner) => owner !== me && isWanted(owner)));
    const cover = mergeAll([{ ...NO_PROGRESS, resets: progress.resets }, ...published]);
    return { progress: cover, feats: joinFacts(factsOf(cover), standing) };
  };
  const byAll = coverBy(() => true);
  const byLowerIds = coverBy((owner) => owner < me);

  const lacking = Object.entries(progress.records)
    .filter(([device, record]) => {
      if (device === me) return false;
      // Of two devices that republish a record, only one stops, or both would at once.
      const isRepublished = area[me]?.records[device] !== undefined;
      const cover = !isRepublished ? byAll : area[device] ? coverBy((owner) => owner === device) : byLowerIds;
      return !isCovered(device, record, cover);
    })
    .sort(([one, a], [other, b]) => b.heard - a.heard || (one < other ? -1 : 1));

  // Every device publishes the settings. Trends and links are too large for that, and go by the rule for records.
  const redundant = redundantTrends(progress);
  const settings = filterByName(progress.settings, (register, name) => {
    const device = trendOwnerOf(name);
    if (device ? device === me && !isJoinedTrend(name) : !isLinkName(name)) return true;
    if (device && (redundant.has(name) || !(device in progress.records))) return false;
    const byOwner = device && !isJoinedTrend(name) ? area[device] : undefined;
    const covers = area[me]?.settings[name] ? [byOwner, byLowerIds.progress] : [byAll.progress];
    return !covers.some((cover) => isAsNew(cover?.settings[name], register));
  });

  let local = { ...before, progress };
  let room = wholeRoom;
  const records: Record<string, DeviceRecord> = {};
  for (const [device, record] of lacking) {
    const size = canonical(record).length;
    if (size <= room && now - lastHeard(before, device) <= SILENT_MS) {
      room -= size;
      records[device] = record;
    } else {
      local = withFacts(local, record.feats);
      records[device] = { ...EMPTY_RECORD, epoch: record.epoch, tally: bareCounts(record.tally) };
    }
  }
  const own = ownRecord(local);
  const lowerFacts = ownFactsIn(area, progress, (owner) => owner < me);
  records[me] = { ...own, feats: unpublishedFacts(own.feats, lowerFacts, othersFacts) };
  return { local, share: { ...progress, settings, records } };
}

/** All that a device knows, with the long-silent devices absorbed, for a transport that has no quota. */
export const compactProgress = (local: LocalProgress, now: number): Progress =>
  toPublish(local, {}, now, Infinity).share;

/** Progress in its smallest parts. Any of them merge into something true, and all of them into the whole. */
export function partsOf({ records, resets, settings }: Progress): Progress[] {
  const singly = <Value>(all: ByName<Value>): ByName<Value>[] =>
    Object.entries(all).map(([name, value]) => ({ [name]: value }));
  const recordParts = Object.entries(records).flatMap(([device, { feats, ...rest }]) => {
    const factParts = [
      ...singly(feats.days).map((days) => ({ days })),
      ...singly(feats.bests).map((bests) => ({ bests })),
      ...singly(feats.twice).map((twice) => ({ twice })),
    ];
    return [
      { ...rest, feats: NO_FACTS },
      ...factParts.map((part) => ({ ...EMPTY_RECORD, epoch: rest.epoch, feats: { ...NO_FACTS, ...part } })),
    ].map((record) => ({ records: { [device]: record } }));
  });
  return [
    ...singly(resets).map((part) => ({ resets: part })),
    ...singly(settings).map((part) => ({ settings: part })),
    ...recordParts,
  ].map((part) => ({ ...NO_PROGRESS, ...part }));
}
