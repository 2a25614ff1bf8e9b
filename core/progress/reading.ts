// Stored and imported data is read part by part: what is damaged is left out and noted, and the rest is kept.

import * as v from "valibot";
import { isFromNewerVersion } from "../save.ts";
import { isObject } from "../shape.ts";
import { type Boards, NO_BOARDS } from "./boards.ts";
import { type GameCounts, NO_COUNTS } from "./counts.ts";
import { isDaySet, LAST_DAY } from "./day-set.ts";
import { isSame } from "./digest.ts";
import { EMPTY_LOCAL_PROGRESS, type LocalProgress, type UnfinishedGames } from "./local-progress.ts";
import { type ByName, merge, NO_FACTS, NO_PROGRESS, type Progress } from "./progress.ts";
import type { Erased } from "./resets.ts";
import type { OutboxEntry } from "./summary.ts";

/** What travels between devices, by any transport. */
export interface SyncPayload {
  readonly app: "dropsweeper";
  readonly v: 1;
  readonly progress: Progress;
  readonly shelves: ByName<UnfinishedGames>;
}

export const payloadOf = (progress: Progress, shelves: ByName<UnfinishedGames> = {}): SyncPayload => ({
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
const CountedGame: Schema<GameCounts["handed"][number]> = v.strictTuple([Id, Name, Id]);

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
  tally: or<GameCounts>(
    v.object({
      // Counts with one left out would pass for earlier ones, which is harmless.
      counts: byName(Name, Count),
      trail: or(matching(/^([\da-z]{5}){0,200}$/), ""),
      handed: or(v.pipe(v.array(CountedGame), v.maxLength(100)), []),
    }),
    NO_COUNTS,
  ),
  feats: or(
    v.object({
      days: byName(Name, v.pipe(v.string(), v.check(isDaySet))),
      bests: byName(Name, Count),
      twice: byName(matching(/^[\da-z]{10}\/[\da-z]{10}$/), Name),
    }),
    NO_FACTS,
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

const UnfinishedByDevice = byName(Id, v.object({ at: Instant, saves: byName(Name, v.unknown()) }));

const PayloadShape = v.object({
  app: v.literal("dropsweeper"),
  v: v.literal(1),
  progress: ProgressShape,
  shelves: UnfinishedByDevice,
});

const ErasedShape: Schema<Erased> = v.object({
  at: Instant,
  records: byName(Id, Record),
  own: v.optional(v.object({ device: Id, winStreaks: byName(Name, Count) })),
  isKnown: v.boolean(),
});

const LocalProgressShape = v.object({
  v: or(v.literal(1), 1),
  device: or(Id, ""),
  progress: ProgressShape,
  journal: or(v.array(CountedGame), []),
  winStreaks: byName(Name, Count),
  hasTrends: v.optional(v.boolean()),
  seen: v.optional(or(v.optional(v.object({ today: Day, zone: Zone })), undefined)),
  folded: or(v.array(v.string()), []),
  met: byName(Id, Instant),
  travelling: or(v.array(Id), []),
  answered: or(v.array(v.string()), []),
  erased: v.optional(or(v.array(ErasedShape), []), []),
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
  chain: v.optional(Count),
  style: v.optional(Word),
});

const EntryShape = v.object({
  v: v.literal(1),
  at: Instant,
  today: Day,
  zone: Zone,
  settings: v.optional(byName(Name, Setting)),
  result: v.optional(ResultSchema),
  setup: v.optional(v.unknown()),
  facts: v.optional(
    v.object({ days: v.optional(byName(Name, Day)), bests: v.optional(byName(Name, Count)) }),
  ),
});

function read<Value>(schema: Schema<Value>, stored: unknown, nothing: Value): Reading<Value> {
  if (isFromNewerVersion(stored)) return { value: nothing, fault: "newer" };
  const before = faults;
  const value = v.parse(or(schema, nothing), stored);
  return faults > before ? { value, fault: "damaged" } : { value };
}

export const readPayload = (stored: unknown): Reading<SyncPayload> =>
  read<SyncPayload>(PayloadShape, stored, payloadOf(NO_PROGRESS));

/** The parts that are stored apart are left empty. */
export const readLocalProgress = (stored: unknown): Reading<LocalProgress> =>
  stored === undefined
    ? { value: EMPTY_LOCAL_PROGRESS }
    : read<LocalProgress>(
        v.pipe(
          LocalProgressShape,
          v.transform((kept) => ({ ...kept, shelves: {}, boards: NO_BOARDS })),
        ),
        stored,
        EMPTY_LOCAL_PROGRESS,
      );

const StoredUnfinishedShape = v.pipe(
  v.object({ v: v.literal(1), shelves: UnfinishedByDevice }),
  v.transform(({ shelves }) => shelves),
);

export const readUnfinished = (stored: unknown): Reading<ByName<UnfinishedGames>> =>
  stored === undefined ? { value: {} } : read(StoredUnfinishedShape, stored, {});

const Digests = v.pipe(matching(/^[\da-z]*$/), v.maxLength(100_000));
const BoardsShape = v.pipe(
  v.object({ v: v.literal(1), won: Digests, wonShared: Digests, seen: Digests }),
  v.transform(({ v: _, ...boards }) => boards),
);

export const readBoards = (stored: unknown): Reading<Boards | undefined> =>
  stored === undefined ? { value: undefined } : read<Boards | undefined>(BoardsShape, stored, undefined);

/** Text that is no longer JSON may still be whole but for its end, or up to the end of `progress`. */
function salvaged(stored: unknown): unknown {
  if (typeof stored !== "string") return stored;
  for (const start of [stored, stored.split(',"journal":')[0]]) {
    try {
      return JSON.parse(`${start}}`);
    } catch {
      // The next cut may do.
    }
  }
  return stored;
}

/** Reads local progress, and falls back on its last good copy where it is damaged or gone. */
export function recoverLocalProgress(
  stored: unknown,
  storedCopy: unknown,
): Reading<LocalProgress> & { readonly isCopyDamaged?: boolean } {
  const main = readLocalProgress(stored);
  if (main.fault === "newer" || (!main.fault && isSame(stored, storedCopy))) return main;
  const copy = readLocalProgress(storedCopy);
  const isCopyDamaged = copy.fault === "damaged";
  if (!main.fault && (stored !== undefined || storedCopy === undefined)) return { ...main, isCopyDamaged };
  const rest = readLocalProgress(salvaged(stored)).value;
  const base = storedCopy === undefined || copy.fault ? rest : copy.value;
  const progress = merge(rest.progress, copy.value.progress);
  return { value: { ...base, progress }, fault: "damaged", isCopyDamaged };
}

export const readEntry = (stored: unknown): Reading<OutboxEntry | undefined> =>
  read<OutboxEntry | undefined>(EntryShape, stored, undefined);
