import type { Day } from "../day.ts";
import type { WinStreaks } from "./bests.ts";
import { digest, isSame } from "./digest.ts";
import {
  type ByName,
  type DeviceRecord,
  EMPTY_RECORD,
  type Feats,
  featsOf,
  filterByName,
  joinFeats,
  merge,
  NO_FEATS,
  NO_PROGRESS,
  type Progress,
} from "./progress.ts";
import { type Claim, countGame, EMPTY_TALLY, gamesMissing } from "./tally.ts";

export const LEDGER = "progress";
/** Shelves change with each move, and every open page hears each write, so they are stored apart. */
export const SHELVES = "shelves";

/** The unfinished games of one device by slot, as of `at`. A save is checked when it is offered. */
export interface Shelf {
  readonly at: number;
  readonly saves: ByName<unknown>;
}

/** The master copy: everyone's progress, and what only this install needs to know. */
export interface Ledger {
  readonly v: 1;
  readonly device: string;
  readonly progress: Progress;
  /** The latest games counted here, newest first. */
  readonly journal: readonly Claim[];
  readonly winStreaks: WinStreaks;
  /** The date and time zone of the latest entry. */
  readonly seen?: { readonly today: Day; readonly zone: number };
  /** The keys of the latest entries, in case the script stops before it has removed them. */
  readonly folded: readonly string[];
  /** When news of each other device last came, by this one's clock. */
  readonly met: ByName<number>;
  readonly shelves: ByName<Shelf>;
  /** Digests of the latest games that were offered to, or taken from, another device. */
  readonly travelling: readonly string[];
  /** The latest offers that were taken or declined. */
  readonly answered: readonly string[];
}

export const BLANK_LEDGER: Ledger = {
  v: 1,
  device: "",
  progress: NO_PROGRESS,
  journal: [],
  winStreaks: {},
  folded: [],
  met: {},
  shelves: {},
  travelling: [],
  answered: [],
};

export const ownRecord = ({ progress, device }: Ledger): DeviceRecord => progress.records[device];

export function withOwn(ledger: Ledger, changes: Partial<DeviceRecord>): Ledger {
  const { progress, device } = ledger;
  const records = { ...progress.records, [device]: { ...ownRecord(ledger), ...changes } };
  return { ...ledger, progress: { ...progress, records } };
}

export const withFeats = (ledger: Ledger, feats: Partial<Feats>): Ledger =>
  withOwn(ledger, { feats: joinFeats(ownRecord(ledger).feats, { ...NO_FEATS, ...feats }) });

/** A name only spreads with a later `heard`, so that never stands still or goes back. */
export const touched = (ledger: Ledger, now: number, name = ownRecord(ledger).name): Ledger =>
  withOwn(ledger, { name, heard: Math.max(now, ownRecord(ledger).heard + 1) });

/** Leaves the old id, and its record, to whoever else may use it. */
export function withNewId(ledger: Ledger, random: string, now: number, name = ""): Ledger {
  const shelves = filterByName(ledger.shelves, (_, device) => device !== ledger.device);
  return withOwn({ ...ledger, device: digest(random), shelves }, { ...EMPTY_RECORD, name, heard: now });
}

export const claimsOf = ({ records }: Progress): Claim[] =>
  Object.values(records).flatMap(({ tally }) => tally.handed);

/** Tallies forget their handed games, so whoever sees one counted by two devices writes that down for good. */
export function noteRepeats(ledger: Ledger): Ledger {
  const handed = claimsOf(ledger.progress);
  if (handed.length === 0) return ledger;
  const claims = new Map(handed.map(([game]) => [game, {} as Record<string, string>]));
  for (const [game, counter, device] of [...handed, ...ledger.journal]) {
    const ofGame = claims.get(game);
    if (ofGame && ledger.progress.records[device]) ofGame[`${game}/${device}`] = counter;
  }
  const repeats = [...claims.values()].filter((ofGame) => Object.keys(ofGame).length > 1);
  if (repeats.length === 0) return ledger;
  const noted = featsOf(ledger.progress).twice;
  const twice = filterByName<string>(Object.assign({}, ...repeats), (_, name) => !noted[name]);
  return withFeats(ledger, { twice });
}

/** Counts again, under this ledger's new id, the games that a copy's tally has displaced. */
function recount(ledger: Ledger, missing: readonly Claim[]): Ledger {
  const moved = missing.map(([game, counter, device]): Claim => {
    // Others may have noted a handed game as a repeat by the old id already.
    return [game, counter, ledger.travelling.includes(game) ? device : ledger.device];
  });
  const tally = moved.reduceRight((sum, claim) => countGame(sum, claim, true), EMPTY_TALLY);
  const journal = [...moved, ...ledger.journal.filter((claim) => !missing.includes(claim))];
  return withOwn({ ...ledger, journal }, { tally });
}

/** Merges in what came from elsewhere. `random` is used only if this install must take a new id. */
export function receive(ledger: Ledger, news: Progress, random: string, now: number): Ledger {
  const own = ownRecord(ledger);
  const progress = merge(ledger.progress, news);
  const met = { ...filterByName(ledger.met, (_, device) => device in progress.records) };
  for (const [device, { heard }] of Object.entries(progress.records)) {
    if (heard > ledger.progress.records[device]?.heard) met[device] = now;
  }
  const merged = { ...ledger, progress, met };
  if (progress.resets[ledger.device]) return withNewId({ ...merged, winStreaks: {} }, random, now, own.name);
  const { tally, epoch } = ownRecord(merged);
  if (epoch === 0 && isSame(tally, own.tally)) return noteRepeats(merged);
  const missing = gamesMissing(own.tally, tally, ledger.journal);
  return noteRepeats(recount(withNewId(merged, random, now, own.name), missing));
}

/** When a device was last heard from. A clock that is wrong, there or here, cannot make a live one silent. */
export const lastHeard = ({ progress, met }: Ledger, device: string): number =>
  Math.max(progress.records[device]?.heard ?? 0, met[device] ?? 0);
