import type { Day } from "../day.ts";
import type { WinStreaks } from "./bests.ts";
import { type Boards, NO_BOARDS } from "./boards.ts";
import type { CountedGame } from "./counts.ts";
import { digest } from "./digest.ts";
import {
  type ByName,
  type DeviceRecord,
  EMPTY_RECORD,
  type Facts,
  factsOf,
  filterByName,
  joinFacts,
  NO_FACTS,
  NO_PROGRESS,
  type Progress,
} from "./progress.ts";
import type { Erased } from "./resets.ts";

export const PROGRESS_KEY = "progress";
/** The last good copy, for when that key is damaged. */
export const PROGRESS_COPY_KEY = "progress-copy";
/** Unfinished games change with each move, and every open page hears each write, so they are stored apart. */
export const UNFINISHED_KEY = "shelves";

/** The unfinished games of one device by slot, as of `at`. A save is checked when it is listed. */
export interface UnfinishedGames {
  readonly at: number;
  readonly saves: ByName<unknown>;
}

/** The master copy: everyone's progress, and what only this install needs to know. */
export interface LocalProgress {
  readonly v: 1;
  readonly device: string;
  readonly progress: Progress;
  /** The latest games counted here, newest first. */
  readonly journal: readonly CountedGame[];
  readonly winStreaks: WinStreaks;
  /** Whether the history has been added to the trends, which happens once. */
  readonly hasTrends?: boolean;
  /** The date and time zone of the latest entry. */
  readonly seen?: { readonly today: Day; readonly zone: number };
  /** The keys of the latest entries, in case the script stops before it has removed them. */
  readonly folded: readonly string[];
  /** When news of each other device last came, by this one's clock. */
  readonly met: ByName<number>;
  /** Each device's unfinished games. Like the other fields, it has its stored name. */
  readonly shelves: ByName<UnfinishedGames>;
  /** Digests of the latest games that were published for, or taken from, another device. */
  readonly travelling: readonly string[];
  /** The latest remote games that were taken or declined. */
  readonly answered: readonly string[];
  /** What recent resets took, oldest first. */
  readonly erased: readonly Erased[];
  /** Stored apart. */
  readonly boards: Boards;
}

export const EMPTY_LOCAL_PROGRESS: LocalProgress = {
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
  erased: [],
  boards: NO_BOARDS,
};

export const ownRecord = ({ progress, device }: LocalProgress): DeviceRecord => progress.records[device];

export function withOwn(local: LocalProgress, changes: Partial<DeviceRecord>): LocalProgress {
  const { progress, device } = local;
  const records = { ...progress.records, [device]: { ...ownRecord(local), ...changes } };
  return { ...local, progress: { ...progress, records } };
}

export const withFacts = (local: LocalProgress, feats: Partial<Facts>): LocalProgress =>
  withOwn(local, { feats: joinFacts(ownRecord(local).feats, { ...NO_FACTS, ...feats }) });

/** A name only spreads with a later `heard`, so that never stands still or goes back. */
export const withHeardNow = (
  local: LocalProgress,
  now: number,
  name = ownRecord(local).name,
): LocalProgress => withOwn(local, { name, heard: Math.max(now, ownRecord(local).heard + 1) });

/** Leaves the old id, and its record, to whoever else may use it. */
export function withNewId(local: LocalProgress, random: string, now: number, name = ""): LocalProgress {
  const shelves = filterByName(local.shelves, (_, device) => device !== local.device);
  return withOwn({ ...local, device: digest(random), shelves }, { ...EMPTY_RECORD, name, heard: now });
}

export const sharedGamesOf = ({ records }: Progress): CountedGame[] =>
  Object.values(records).flatMap(({ tally }) => tally.handed);

/** Counts list only their latest shared games, so whoever sees one counted by two devices records that for good. */
export function noteDuplicates(local: LocalProgress): LocalProgress {
  const handed = sharedGamesOf(local.progress);
  if (handed.length === 0) return local;
  const claims = new Map(handed.map(([game]) => [game, {} as Record<string, string>]));
  for (const [game, counter, device] of [...handed, ...local.journal]) {
    const ofGame = claims.get(game);
    if (ofGame && local.progress.records[device]) ofGame[`${game}/${device}`] = counter;
  }
  const noted = factsOf(local.progress).twice;
  for (const [game, counter, device] of handed) {
    // Another device won, from a share code, a board that was won here. The same counter loses the one win.
    const isRepeat =
      device !== local.device && local.boards.won.includes(game) && !noted[`${game}/${device}`];
    if (!isRepeat) continue;
    // Backups tell several devices of one win. All note it under the same id, or each would take a win away.
    const other = Object.keys(local.progress.records)
      .sort()
      .find((id) => !handed.some(([each, , by]) => each === game && by === id));
    Object.assign(claims.get(game) ?? {}, { [`${game}/${other ?? local.device}`]: counter });
  }
  const repeats = [...claims.values()].filter((ofGame) => Object.keys(ofGame).length > 1);
  if (repeats.length === 0) return local;
  const twice = filterByName<string>(Object.assign({}, ...repeats), (_, name) => !noted[name]);
  return withFacts(local, { twice });
}

/** When a device was last heard from. A clock that is wrong, there or here, cannot make a live one silent. */
export const lastHeard = ({ progress, met }: LocalProgress, device: string): number =>
  Math.max(progress.records[device]?.heard ?? 0, met[device] ?? 0);
