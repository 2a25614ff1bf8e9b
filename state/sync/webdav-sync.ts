import { canonical, digest } from "../../core/progress/digest.ts";
import { type LocalProgress, withHeardNow } from "../../core/progress/local-progress.ts";
import { type ByName, filterByName } from "../../core/progress/progress.ts";
import { compactProgress, HEARTBEAT_MS, isGone, withoutHeardTimes } from "../../core/progress/publish.ts";
import { payloadOf, type Reading, readPayload, type SyncPayload } from "../../core/progress/reading.ts";
import { isObject, isWhole, isWholeOrAbsent } from "../../core/shape.ts";
import type { Environment } from "../environment.ts";
import { updateProgress } from "../local-progress.ts";
import { JIANGUOYUN } from "./account.ts";
import { mergePayloads } from "./merge-payloads.ts";
import type { Report } from "./status.ts";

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

/**
 * Jianguoyun allows an account 600 requests in half an hour. The devices in play share 400 of them, which
 * leaves the rest for idle devices and "Sync now".
 */
const JIANGUOYUN_REQUEST_MS = (30 * 60_000) / 400;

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
  /** How long after `checked` the server is left alone, if it limits requests. */
  readonly pauseMs?: number;
}

const ownerOf = (name: string): string | undefined => /^([\da-z]{10})\.json$/.exec(name)?.[1];
const fileOf = ({ device }: LocalProgress): string => `${device}.json`;

const payloadFrom = (local: LocalProgress, now: number): SyncPayload =>
  payloadOf(
    compactProgress(local, now),
    filterByName(local.shelves, (_, owner) => owner === local.device),
  );

const digestOf = ({ progress, shelves }: SyncPayload): string =>
  digest(canonical([withoutHeardTimes(progress), shelves]));

function readNotes(stored: unknown, of: string): Notes {
  const isSound =
    isObject(stored) &&
    stored.v === 1 &&
    stored.of === of &&
    isObject(stored.merged) &&
    isWholeOrAbsent(stored.pauseMs) &&
    [stored.checked, stored.sentAt].every((at) => isWhole(at));
  return isSound ? (stored as unknown as Notes) : { v: 1, of, checked: 0, merged: {}, sent: "", sentAt: 0 };
}

function readFile(text: string): Reading<SyncPayload> {
  try {
    return readPayload(JSON.parse(text));
  } catch {
    return readPayload(undefined);
  }
}

/**
 * Each device writes one file with all that it knows, and merges the others', so no write can undo another.
 * Unless `isUrgent`, the server is left alone while there is nothing to send and it was asked a moment ago.
 * The first exchange with an account always writes, and merges nothing unless that works.
 */
export async function exchangeWithFolder(
  env: Environment,
  folder: Folder,
  isUrgent: boolean,
  { isFirst = false } = {},
): Promise<Report> {
  const { store, time } = env;
  const before = await updateProgress(env, (local) => mergePayloads(env, local, []));
  const notes = readNotes(
    isFirst ? undefined : (await store.read([FOLDER_NOTES]))[FOLDER_NOTES],
    digest(folder.url + before.device),
  );
  const isRecent = Math.abs(time.now() - notes.checked) < POLL_MS * 0.9;
  if (!isUrgent && isRecent && notes.sent === digestOf(payloadFrom(before, time.now()))) return {};
  const pauseEnd = notes.checked + (notes.pauseMs ?? 0);
  if (!isUrgent && time.now() >= notes.checked && time.now() < pauseEnd) return { putOffTo: pauseEnd };

  const listed = filterByName(await folder.list(), (_, name) => ownerOf(name) !== undefined);
  const files = new Map<string, Reading<SyncPayload>>();
  for (const [name, version] of Object.entries(listed)) {
    const text = version && notes.merged[name] === version ? undefined : await folder.get(name);
    if (text !== undefined) files.set(name, readFile(text));
  }

  const now = time.now();
  const publish = (local: LocalProgress): Promise<void> =>
    folder.put(fileOf(local), JSON.stringify(payloadFrom(local, now)));
  let isStale = false;
  const local = await updateProgress(env, async (known) => {
    const payloads = [...files.values()].map(({ value }) => value);
    const merged = await mergePayloads(env, known, payloads);
    const own = files.get(fileOf(merged));
    const sent = own ? !own.fault && digestOf(own.value) : fileOf(merged) in listed && notes.sent;
    isStale =
      own?.fault !== "newer" &&
      (isFirst || sent !== digestOf(payloadFrom(merged, now)) || now - notes.sentAt > HEARTBEAT_MS);
    const heard = isStale ? withHeardNow(merged, now) : merged;
    if (isStale && isFirst) await publish(heard);
    return heard;
  });
  if (isStale && !isFirst) await publish(local);

  // This device's file is read back next time, which shows whether all of it arrived.
  const merged = filterByName(
    listed,
    (_, name) => !files.get(name)?.fault && !(isStale && name === fileOf(local)),
  );
  const sentAt = isStale ? now : notes.sentAt;
  const requests = 1 + files.size + Number(isStale);
  const devicesInPlay = new Set([fileOf(local), ...files.keys()]).size;
  const pauseMs =
    folder.url.startsWith(JIANGUOYUN) && !isFirst
      ? Math.min(POLL_MS, requests * devicesInPlay * JIANGUOYUN_REQUEST_MS)
      : 0;
  await store.write({
    [FOLDER_NOTES]: {
      ...notes,
      checked: now,
      merged,
      sent: digestOf(payloadFrom(local, now)),
      sentAt,
      pauseMs,
    },
  });

  const gone = Object.keys(listed).filter(
    (name) => isGone(local, ownerOf(name) as string, now) && files.get(name)?.fault !== "newer",
  );
  // Tidying waits for the next exchange, so that it cannot fail the first after its merge.
  if (!isFirst) for (const name of gone) await folder.remove(name);
  const unread = [...files].filter(([name]) => !gone.includes(name) && !(isStale && name === fileOf(local)));
  const countOf = (wanted: string): number => unread.filter(([, { fault }]) => fault === wanted).length;
  return { at: now, damaged: countOf("damaged"), newer: countOf("newer") };
}
