import { isFromNewerVersion, type Save } from "../save.ts";
import { isObject } from "../shape.ts";
import type { UnfinishedGames } from "./local-progress.ts";
import { pack, unpack } from "./packing.ts";
import { type ByName, mapByName, mergeAll, NO_PROGRESS, type Progress } from "./progress.ts";
import { partsOf } from "./publish.ts";
import { payloadOf, type Reading, readPayload, type SyncPayload } from "./reading.ts";

/** The limits of `storage.sync`, which are the same in Chromium and Firefox. Only Chromium tells them. */
export const QUOTA_BYTES = 102_400;
const ITEM_BYTES = 8192;

/** An item of the sync area. Each is whole in itself, since the browser may deliver or drop them one by one. */
export interface Item extends Reading<SyncPayload> {
  readonly key: string;
  readonly kind: "progress" | "games";
  readonly owner: string;
}

export const gamesKey = (device: string): string => `games:${device}`;

export const bytesOf = (items: ByName<unknown>): number =>
  Object.entries(items).reduce(
    (sum, [key, value]) => sum + new TextEncoder().encode(key + JSON.stringify(value)).length,
    0,
  );

/** Counts are packed as rows of numbers under one list of counters: an absorbed device then costs about 100 bytes. */
function toColumns({ progress, ...rest }: SyncPayload): object {
  const names = Object.values(progress.records).flatMap(({ tally }) => Object.keys(tally.counts));
  const counters = [...new Set(names)].sort();
  const records = mapByName(progress.records, ({ tally, ...record }) => ({
    ...record,
    tally: { ...tally, counts: counters.map((counter) => tally.counts[counter] ?? 0) },
  }));
  return { ...rest, counters, progress: { ...progress, records } };
}

/** Whatever is not as `toColumns` left it stays as it is, for `readPayload` to find fault with. */
function fromColumns(packed: unknown): unknown {
  if (!isObject(packed) || !isObject(packed.progress) || !isObject(packed.progress.records)) return packed;
  const { counters } = packed;
  for (const record of Object.values(packed.progress.records)) {
    const tally = isObject(record) && record.tally;
    if (!isObject(tally) || !Array.isArray(tally.counts) || !Array.isArray(counters)) continue;
    const named = tally.counts.map((count, place) => [
      typeof counters[place] === "string" ? counters[place] : "",
      count,
    ]);
    tally.counts = Object.fromEntries(named.filter(([, count]) => count !== 0));
  }
  return packed;
}

async function readItem(stored: unknown): Promise<Reading<SyncPayload>> {
  const isPacked = isObject(stored) && !isFromNewerVersion(stored) && typeof stored.data === "string";
  return readPayload(isPacked ? fromColumns(await unpack(stored.data as string)) : stored);
}

/** Keys of any other form belong to a later release, and are left alone. */
export function readItems(area: ByName<unknown>): Promise<Item[]> {
  return Promise.all(
    Object.entries(area).flatMap(([key, stored]) => {
      const [, kind, owner] = /^(progress|games):([\da-z]{10})(?::\d+)?$/.exec(key) ?? [];
      return owner ? [readItem(stored).then((reading) => ({ key, kind, owner, ...reading }) as Item)] : [];
    }),
  );
}

const itemOf = async (payload: SyncPayload): Promise<object> => ({
  v: 1,
  data: await pack(toColumns(payload)),
});

/** One item for years; then as many as it takes. */
export async function progressItems(device: string, share: Progress): Promise<ByName<unknown>> {
  const keyOf = (place: number): string => `progress:${device}:${place}`;
  async function fit(whole: Progress, known?: Progress[]): Promise<object[]> {
    const item = await itemOf(payloadOf(whole));
    if (bytesOf({ [keyOf(999)]: item }) <= ITEM_BYTES) return [item];
    const parts = known ?? partsOf(whole);
    // No part that this release makes is too large by itself, and another's must not hold up the rest.
    if (parts.length === 1) return [];
    const halves = [parts.slice(0, parts.length >> 1), parts.slice(parts.length >> 1)];
    return (await Promise.all(halves.map((half) => fit(mergeAll(half), half)))).flat();
  }
  return Object.fromEntries((await fit(share)).map((item, place) => [keyOf(place), item]));
}

/** As many of the unfinished games as fit in `room` bytes, the latest first. */
export async function gamesItem(
  device: string,
  unfinished: UnfinishedGames,
  room: number,
): Promise<ByName<unknown>> {
  const itemWith = async (saves: ByName<unknown>): Promise<ByName<unknown>> => ({
    [gamesKey(device)]: await itemOf(payloadOf(NO_PROGRESS, { [device]: { at: unfinished.at, saves } })),
  });
  const latestFirst = Object.entries(unfinished.saves).sort(
    ([, a], [, b]) => (b as Save).rev - (a as Save).rev,
  );
  let saves = {};
  for (const [slot, save] of latestFirst) {
    const more = { ...saves, [slot]: save };
    if (bytesOf(await itemWith(more)) <= Math.min(room, ITEM_BYTES)) saves = more;
  }
  return itemWith(saves);
}
