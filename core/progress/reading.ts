// Stored and imported data is read part by part: what is damaged is left out and noted, and the rest is kept.

import * as v from "valibot";
import { isFromNewerVersion } from "../save.ts";
import { isObject } from "../shape.ts";
import { isDaySet, LAST_DAY } from "./day-set.ts";
import { BLANK_LEDGER, type Ledger, type Shelf } from "./ledger.ts";
import { type ByName, merge, NO_FEATS, NO_PROGRESS, type Progress } from "./progress.ts";
import type { Entry } from "./summary.ts";
import { EMPTY_TALLY, type Tally } from "./tally.ts";

/** What travels between devices, by any road. */
export interface Parcel {
  readonly app: "dropsweeper";
  readonly v: 1;
  readonly progress: Progress;
  readonly shelves: ByName<Shelf>;
}

export const parcelOf = (progress: Progress, shelves: ByName<Shelf> = {}): Parcel => ({
  app: "dropsweeper",
  v: 1,
  progress,
  shelves,
});

/** With "damaged", `value` holds the sound parts. With "newer", it holds nothing. */
export interface Reading<Value> {
  readonly value: Value;
  readonly fault?: "damaged" | "newer";
}

export const MAX_NAME = 60;

type Schema<Value> = v.GenericSchema<unknown, Value>;

/** Reading is synchronous, so one count serves every reader. */
let faults = 0;

const or = <Value>(schema: Schema<Value>, instead: NoInfer<Value>): Schema<Value> =>
  v.fallback(schema, () => {
    faults++;
    return instead;
  }) as Schema<Value>;

const matching = (pattern: RegExp): Schema<string> => v.pipe(v.string(), v.regex(pattern));
const whole = (max: number, min = 0): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const Name = v.pipe(
  matching(/^[\w./-]{1,80}$/),
  v.check((name) => !(name in {})),
);
const Id = matching(/^[\da-z]{10}$/);
const Count = whole(1e12);
const Instant = whole(8e15);
const Day = whole(LAST_DAY);
const Zone = v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440));
const Claim: Schema<Tally["handed"][number]> = v.strictTuple([Id, Name, Id]);

function byName<Value>(name: Schema<string>, schema: Schema<Value>): Schema<ByName<Value>> {
  const keepSound = (all: Record<string, unknown>): ByName<Value> => {
    const sound: Record<string, Value> = {};
    for (const [key, value] of Object.entries(all)) {
      const read = v.safeParse(schema, value);
      if (read.success && v.is(name, key)) sound[key] = read.output;
      else faults++;
    }
    return sound;
  };
  return or(v.pipe(v.custom<Record<string, unknown>>(isObject), v.transform(keepSound)), {});
}

/** Valibot asks a fallback for a missing key too, so one lost field costs no other. */
const Record = v.object({
  epoch: whole(1e6),
  name: or(v.pipe(v.string(), v.maxLength(MAX_NAME)), ""),
  heard: or(Instant, 0),
  tally: or<Tally>(
    v.object({
      // A tally with one count left out would pass for an earlier one, which is harmless.
      counts: byName(Name, Count),
      trail: or(matching(/^([\da-z]{5}){0,200}$/), ""),
      handed: or(v.pipe(v.array(Claim), v.maxLength(100)), []),
    }),
    EMPTY_TALLY,
  ),
  feats: or(
    v.object({
      days: byName(Name, v.pipe(v.string(), v.check(isDaySet))),
      bests: byName(Name, Count),
      twice: byName(matching(/^[\da-z]{10}\/[\da-z]{10}$/), Name),
    }),
    NO_FEATS,
  ),
});

function isSmall(value: unknown): boolean {
  try {
    return JSON.stringify(value).length <= 2000;
  } catch {
    return false;
  }
}

const Setting = v.custom<unknown>(isSmall);

const ProgressShape = or(
  v.pipe(
    v.object({
      records: byName(Id, Record),
      resets: byName(Id, whole(1e6, 1)),
      settings: byName(Name, v.strictTuple([Instant, Setting])),
    }),
    v.transform((progress) => merge(NO_PROGRESS, progress)),
  ),
  NO_PROGRESS,
);

const Shelves = byName(Id, v.object({ at: Instant, saves: byName(Name, v.unknown()) }));

const ParcelShape = v.object({
  app: v.literal("dropsweeper"),
  v: v.literal(1),
  progress: ProgressShape,
  shelves: Shelves,
});

const LedgerShape = v.object({
  v: or(v.literal(1), 1),
  device: or(Id, ""),
  progress: ProgressShape,
  journal: or(v.array(Claim), []),
  winStreaks: byName(Name, Count),
  seen: v.optional(or(v.optional(v.object({ today: Day, zone: Zone })), undefined)),
  folded: or(v.array(v.string()), []),
  met: byName(Id, Instant),
  travelling: or(v.array(Id), []),
  answered: or(v.array(v.string()), []),
});

const Word = matching(/^[\w.-]{0,20}$/);

export const ResultSchema = v.object({
  id: v.string(),
  game: Word,
  outcome: v.picklist(["won", "lost", "abandoned", "rescued"]),
  mode: Word,
  deal: Word,
  assisted: v.boolean(),
  timeMs: v.pipe(v.number(), v.minValue(0), v.maxValue(1e12)),
  day: Day,
  daily: v.optional(v.object({ day: Day, late: v.boolean() })),
  puzzle: v.optional(matching(/^[\w./-]{0,70}$/)),
  stars: v.optional(whole(3)),
  score: v.optional(Count),
  level: v.optional(Count),
});

const EntryShape = v.object({
  v: v.literal(1),
  at: Instant,
  today: Day,
  zone: Zone,
  settings: v.optional(byName(Name, Setting)),
  result: v.optional(ResultSchema),
});

function read<Value>(schema: Schema<Value>, stored: unknown, nothing: Value): Reading<Value> {
  if (isFromNewerVersion(stored)) return { value: nothing, fault: "newer" };
  const before = faults;
  const value = v.parse(or(schema, nothing), stored);
  return faults > before ? { value, fault: "damaged" } : { value };
}

export const readParcel = (stored: unknown): Reading<Parcel> =>
  read<Parcel>(ParcelShape, stored, parcelOf(NO_PROGRESS));

/** Its shelves are left empty, for `readShelves` to fill. */
export const readLedger = (stored: unknown): Reading<Ledger> =>
  stored === undefined
    ? { value: BLANK_LEDGER }
    : read<Ledger>(
        v.pipe(
          LedgerShape,
          v.transform((kept) => ({ ...kept, shelves: {} })),
        ),
        stored,
        BLANK_LEDGER,
      );

const ShelvesShape = v.pipe(
  v.object({ v: v.literal(1), shelves: Shelves }),
  v.transform(({ shelves }) => shelves),
);

/** Shelves are copies of saves, so a damaged one is simply dropped. */
export const readShelves = (stored: unknown): ByName<Shelf> => read(ShelvesShape, stored, {}).value;

export const readEntry = (stored: unknown): Reading<Entry | undefined> =>
  read<Entry | undefined>(EntryShape, stored, undefined);
