import { type Bests, joinBests } from "./bests.ts";
import { type GameCounts, laterCounts, NO_COUNTS } from "./counts.ts";
import { type DaySet, joinDaySets } from "./day-set.ts";
import { canonical } from "./digest.ts";

export type ByName<Value> = Readonly<Record<string, Value>>;

/** Facts that merge by union or maximum, so any device may republish them. */
export interface Facts {
  /** By track: "played", "skipped", and for each game "daily/<game>/" + "done", "won", "on-time", "2", "3". */
  readonly days: ByName<DaySet>;
  readonly bests: Bests;
  /** Games that several devices counted: "<game>/<device>" gives the counter there. */
  readonly twice: ByName<string>;
}

export interface DeviceRecord {
  /** 0, unless the record was restored after a reset. */
  readonly epoch: number;
  readonly name: string;
  /** When the device last wrote, by its own clock. */
  readonly heard: number;
  /** `tally` and `feats` are the stored names of the counts and the facts. */
  readonly tally: GameCounts;
  readonly feats: Facts;
}

/** The stamp is a hybrid logical clock in one number: the time, or one more than any stamp seen before. */
export type Register = readonly [stamp: number, value: unknown];

/** A state-based CRDT. Browser sync, WebDAV, a backup and a transfer code all carry it into `merge`. */
export interface Progress {
  readonly records: ByName<DeviceRecord>;
  /** For each device that a reset named, the lowest epoch that still counts. */
  readonly resets: ByName<number>;
  readonly settings: ByName<Register>;
}

export const NO_FACTS: Facts = { days: {}, bests: {}, twice: {} };
export const EMPTY_RECORD: DeviceRecord = {
  epoch: 0,
  name: "",
  heard: 0,
  tally: NO_COUNTS,
  feats: NO_FACTS,
};
export const NO_PROGRESS: Progress = { records: {}, resets: {}, settings: {} };

export function joinByName<Value>(
  one: ByName<Value>,
  other: ByName<Value>,
  join: (one: Value, other: Value) => Value,
): ByName<Value> {
  const joined = { ...one };
  for (const [name, value] of Object.entries(other)) {
    joined[name] = Object.hasOwn(one, name) ? join(one[name], value) : value;
  }
  return joined;
}

export const mapByName = <From, To>(
  all: ByName<From>,
  change: (value: From, name: string) => To,
): ByName<To> => Object.fromEntries(Object.entries(all).map(([name, value]) => [name, change(value, name)]));

export const filterByName = <Value>(
  all: ByName<Value>,
  keep: (value: Value, name: string) => boolean,
): ByName<Value> => Object.fromEntries(Object.entries(all).filter(([name, value]) => keep(value, name)));

const greater = (one: string, other: string): string => (one > other ? one : other);

export const joinFacts = (one: Facts, other: Facts): Facts => ({
  days: joinByName(one.days, other.days, joinDaySets),
  bests: joinBests(one.bests, other.bests),
  twice: joinByName(one.twice, other.twice, greater),
});

function joinRecords(one: DeviceRecord, other: DeviceRecord): DeviceRecord {
  if (one === other || one.epoch !== other.epoch) return one.epoch > other.epoch ? one : other;
  const later = one.heard > other.heard ? one : other;
  return {
    epoch: one.epoch,
    name: one.heard === other.heard ? greater(one.name, other.name) : later.name,
    heard: later.heard,
    tally: laterCounts(one.tally, other.tally),
    feats: joinFacts(one.feats, other.feats),
  };
}

function laterRegister(one: Register, other: Register): Register {
  if (one[0] !== other[0]) return one[0] > other[0] ? one : other;
  return canonical(one) > canonical(other) ? one : other;
}

/** Commutative, associative and idempotent. */
export function merge(one: Progress, other: Progress): Progress {
  const resets = joinByName(one.resets, other.resets, Math.max);
  const records = joinByName(one.records, other.records, joinRecords);
  return {
    records: filterByName(records, ({ epoch }, device) => epoch >= (resets[device] ?? 0)),
    resets,
    settings: joinByName(one.settings, other.settings, laterRegister),
  };
}

export const mergeAll = (all: readonly Progress[]): Progress => all.reduce(merge, NO_PROGRESS);

export const factsOf = ({ records }: Progress): Facts =>
  Object.values(records).reduce((all, { feats }) => joinFacts(all, feats), NO_FACTS);

export function withSetting(progress: Progress, name: string, value: unknown, now: number): Progress {
  const stamp = Math.max(now, ...Object.values(progress.settings).map(([seen]) => seen + 1));
  return { ...progress, settings: { ...progress.settings, [name]: [stamp, value] } };
}
