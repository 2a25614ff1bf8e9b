import { HEARTBEAT_MS, inBrief, isGone, substanceOf } from "../../core/progress/carrying.ts";
import { canonical, digest } from "../../core/progress/digest.ts";
import { type Ledger, touched } from "../../core/progress/ledger.ts";
import { type ByName, filterByName } from "../../core/progress/progress.ts";
import { type Parcel, parcelOf, type Reading, readParcel } from "../../core/progress/reading.ts";
import { isObject, isWhole } from "../../core/shape.ts";
import type { Environment } from "../environment.ts";
import { updateLedger } from "../ledger.ts";
import type { Report } from "./status.ts";
import { takeIn } from "./take-in.ts";

/** Dropsweeper's folder on a server. Every failure rejects with a `SyncFault`. */
export interface Folder {
  readonly url: string;
  /** Each file's name, with a text that changes when the file does, or an empty one. Makes a missing folder. */
  list(): Promise<ByName<string>>;
  /** Undefined if the file has gone. */
  get(name: string): Promise<string | undefined>;
  put(name: string, text: string): Promise<void>;
  remove(name: string): Promise<void>;
}

export const POLL_MS = 5 * 60_000;

/** What is known of the folder, to spare the server requests. Losing it costs only those. */
export const FOLDER_NOTES = "webdav-notes";

interface Notes {
  readonly v: 1;
  /** The folder and the device that the notes are true of. */
  readonly of: string;
  readonly checked: number;
  /** The versions of the files that have been merged. */
  readonly merged: ByName<unknown>;
  /** A digest of what this device's file holds, and when that was written. */
  readonly sent: string;
  readonly sentAt: number;
}

const ownerOf = (name: string): string | undefined => /^([\da-z]{10})\.json$/.exec(name)?.[1];
const fileOf = ({ device }: Ledger): string => `${device}.json`;

const parcelFrom = (ledger: Ledger, now: number): Parcel =>
  parcelOf(
    inBrief(ledger, now),
    filterByName(ledger.shelves, (_, owner) => owner === ledger.device),
  );

const digestOf = ({ progress, shelves }: Parcel): string =>
  digest(canonical([substanceOf(progress), shelves]));

function readNotes(stored: unknown, of: string): Notes {
  const isSound =
    isObject(stored) &&
    stored.v === 1 &&
    stored.of === of &&
    isObject(stored.merged) &&
    [stored.checked, stored.sentAt].every((at) => isWhole(at));
  return isSound ? (stored as unknown as Notes) : { v: 1, of, checked: 0, merged: {}, sent: "", sentAt: 0 };
}

function readFile(text: string): Reading<Parcel> {
  try {
    return readParcel(JSON.parse(text));
  } catch {
    return readParcel(undefined);
  }
}

/**
 * Each device writes one file with all that it knows, and merges the others', so no write can undo another.
 * Unless `isUrgent`, the server is left alone while there is nothing to send and it was asked a moment ago.
 */
export async function exchangeWithFolder(
  env: Environment,
  folder: Folder,
  isUrgent: boolean,
): Promise<Report> {
  const { store, time } = env;
  const before = await updateLedger(env, (ledger) => takeIn(env, ledger, []));
  const notes = readNotes(
    (await store.read([FOLDER_NOTES]))[FOLDER_NOTES],
    digest(folder.url + before.device),
  );
  const isRecent = Math.abs(time.now() - notes.checked) < POLL_MS * 0.9;
  if (!isUrgent && isRecent && notes.sent === digestOf(parcelFrom(before, time.now()))) return {};

  const listed = filterByName(await folder.list(), (_, name) => ownerOf(name) !== undefined);
  const files = new Map<string, Reading<Parcel>>();
  for (const [name, version] of Object.entries(listed)) {
    const text = version && notes.merged[name] === version ? undefined : await folder.get(name);
    if (text !== undefined) files.set(name, readFile(text));
  }

  const now = time.now();
  let isStale = false;
  const ledger = await updateLedger(env, async (known) => {
    const parcels = [...files.values()].map(({ value }) => value);
    const merged = await takeIn(env, known, parcels);
    const own = files.get(fileOf(merged));
    const sent = own ? !own.fault && digestOf(own.value) : fileOf(merged) in listed && notes.sent;
    isStale =
      own?.fault !== "newer" &&
      (sent !== digestOf(parcelFrom(merged, now)) || now - notes.sentAt > HEARTBEAT_MS);
    return isStale ? touched(merged, now) : merged;
  });
  if (isStale) await folder.put(fileOf(ledger), JSON.stringify(parcelFrom(ledger, now)));

  // This device's file is read back next time, which shows whether all of it arrived.
  const merged = filterByName(
    listed,
    (_, name) => !files.get(name)?.fault && !(isStale && name === fileOf(ledger)),
  );
  const sentAt = isStale ? now : notes.sentAt;
  await store.write({
    [FOLDER_NOTES]: { ...notes, checked: now, merged, sent: digestOf(parcelFrom(ledger, now)), sentAt },
  });

  const gone = Object.keys(listed).filter(
    (name) => isGone(ledger, ownerOf(name) as string, now) && files.get(name)?.fault !== "newer",
  );
  for (const name of gone) await folder.remove(name);
  const unread = [...files].filter(([name]) => !gone.includes(name) && !(isStale && name === fileOf(ledger)));
  const countOf = (wanted: string): number => unread.filter(([, { fault }]) => fault === wanted).length;
  return { at: now, damaged: countOf("damaged"), newer: countOf("newer") };
}
