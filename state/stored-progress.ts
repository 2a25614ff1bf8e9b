// Local progress lies under several keys. This reads them into one value, and says which writes store it again.
import { isPastGame } from "../core/history.ts";
import { BOARDS_KEY, type Boards, NO_BOARDS, withBoardsOf } from "../core/progress/boards.ts";
import { isSame } from "../core/progress/digest.ts";
import {
  type LocalProgress,
  ownRecord,
  PROGRESS_COPY_KEY,
  PROGRESS_KEY,
  UNFINISHED_KEY,
  withNewId,
} from "../core/progress/local-progress.ts";
import { readBoards, readUnfinished, recoverLocalProgress } from "../core/progress/reading.ts";
import { isSummary, OUTBOX, SUMMARY, type Summary } from "../core/progress/summary.ts";
import { HISTORY_PREFIX, isFromNewerVersion } from "../core/save.ts";
import type { Environment, Store } from "./environment.ts";

type Stored = Record<string, unknown>;

export const PROGRESS_KEYS = [PROGRESS_KEY, PROGRESS_COPY_KEY, UNFINISHED_KEY, BOARDS_KEY, SUMMARY];

/** The stored progress was written by a later release, and is left as it is. */
export class NewerProgressError extends Error {}

/** A game whose result still waits in the outbox is left out, or its own win would pass for a repeat. */
async function boardsInHistory(store: Store, keys: readonly string[]): Promise<Boards> {
  const isWaiting = (id: string): boolean => keys.some((key) => key.startsWith(`${OUTBOX}${id}:`));
  const history = await store.read(keys.filter((key) => key.startsWith(HISTORY_PREFIX)));
  const games = Object.values(history).filter(isPastGame);
  return withBoardsOf(
    NO_BOARDS,
    games.filter(({ result }) => !isWaiting(result.id)),
  );
}

/** `keys` are all of the store's. Gives the keys that were damaged too. */
export async function loadProgress(
  env: Environment,
  keys: readonly string[],
  stored: Stored,
): Promise<{ local: LocalProgress; damaged: string[] }> {
  const main = recoverLocalProgress(stored[PROGRESS_KEY], stored[PROGRESS_COPY_KEY]);
  if (main.fault === "newer") {
    env.notify("newer");
    throw new NewerProgressError("The stored progress comes from a newer version.");
  }
  const [unfinished, boards] = [readUnfinished(stored[UNFINISHED_KEY]), readBoards(stored[BOARDS_KEY])];
  const local = {
    ...main.value,
    shelves: unfinished.value,
    boards: boards.value ?? (await boardsInHistory(env.store, keys)),
  };
  const isDamaged = {
    [PROGRESS_KEY]: main.fault,
    [PROGRESS_COPY_KEY]: main.isCopyDamaged,
    [UNFINISHED_KEY]: unfinished.fault === "damaged",
    [BOARDS_KEY]: boards.fault === "damaged",
    [SUMMARY]: !isSummary(stored[SUMMARY]) && !isFromNewerVersion(stored[SUMMARY]),
  };
  // After damage the old id may have counts elsewhere that are missing here, so counting starts afresh.
  const needsId = main.fault || !ownRecord(local);
  return {
    local: needsId ? withNewId(local, env.newId(), env.time.now(), ownRecord(local)?.name) : local,
    damaged: PROGRESS_KEYS.filter((key) => key in stored && isDamaged[key as keyof typeof isDamaged]),
  };
}

/** The value of each of `PROGRESS_KEYS`. */
export function storedForm({ shelves, boards, ...main }: LocalProgress, summary: Summary): Stored {
  return {
    [PROGRESS_KEY]: main,
    [PROGRESS_COPY_KEY]: main,
    [UNFINISHED_KEY]: { v: 1, shelves },
    [BOARDS_KEY]: { v: 1, ...boards },
    [SUMMARY]: summary,
  };
}

/** A later release's part is left as it is. The summary is not: it is rebuilt by whichever release is running. */
export const changedIn = (wanted: Stored, stored: Stored): Stored =>
  Object.fromEntries(
    Object.entries(wanted).filter(
      ([key, value]) => !isSame(value, stored[key]) && (key === SUMMARY || !isFromNewerVersion(stored[key])),
    ),
  );
