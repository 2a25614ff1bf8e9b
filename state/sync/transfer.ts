import { isPastGame, worthKeeping } from "../../core/history.ts";
import { isSame } from "../../core/progress/digest.ts";
import { type Gains, gainsBetween } from "../../core/progress/gains.ts";
import { answer, restorable, unfinishedSave } from "../../core/progress/hand-over.ts";
import { type LocalProgress, receive, withHeardNow } from "../../core/progress/local-progress.ts";
import { type ByName, filterByName, NO_PROGRESS, reset, restored } from "../../core/progress/progress.ts";
import { compactProgress } from "../../core/progress/publish.ts";
import { MAX_NAME } from "../../core/progress/reading.ts";
import { type Transfer, writeBackup, writeCode } from "../../core/progress/transfer.ts";
import type { Save } from "../../core/save.ts";
import { HISTORY_PREFIX } from "../../core/save.ts";
import type { Environment, PageEnvironment, Store } from "../environment.ts";
import { pruneHistory } from "../history.ts";
import { readSaves, slotsIn, updateProgress } from "../local-progress.ts";
import { putSave } from "./hand-over.ts";
import { mergePayloads } from "./merge-payloads.ts";

export interface Preview {
  readonly gains: Gains;
  /** Present if a reset has ended some of this progress: the gains if the player chooses to undo that. */
  readonly ifRestored?: Gains;
  readonly games: number;
  readonly replays: number;
}

const upToDate = (env: Environment): Promise<LocalProgress> =>
  updateProgress(env, (local) => mergePayloads(env, local, []));

const historyKeys = async (store: Store): Promise<string[]> =>
  (await store.keys()).filter((key) => key.startsWith(HISTORY_PREFIX));

export const makeCode = async (env: Environment): Promise<string> =>
  writeCode(compactProgress(await upToDate(env), env.time.now()));

export async function makeBackup(env: Environment): Promise<{ text: string; leftOut: number }> {
  const { store } = env;
  const { progress } = await upToDate(env);
  const games = filterByName(
    await readSaves(store, slotsIn(await store.keys())),
    (save, slot) => !!unfinishedSave(slot, save),
  );
  const entries = Object.entries(await store.read(await historyKeys(store)));
  const history = Object.fromEntries(
    entries.map(([key, entry]) => [key.slice(HISTORY_PREFIX.length), entry]),
  );
  return writeBackup({ progress, games, history });
}

/** The entries that are not here, less those that the history would drop again at once. */
async function historyMissing(store: Store, { history }: Transfer): Promise<ByName<unknown>> {
  const here = await store.read(await historyKeys(store));
  const given = Object.fromEntries(
    Object.entries(history).map(([id, entry]) => [HISTORY_PREFIX + id, entry]),
  );
  const kept = new Set(worthKeeping(Object.values({ ...given, ...here }).filter(isPastGame)));
  return filterByName(given, (entry, key) => !(key in here) && (!isPastGame(entry) || kept.has(entry)));
}

const gamesMissing = async (
  store: Store,
  local: LocalProgress,
  { games }: Transfer,
): Promise<[string, Save][]> => restorable(local, games, await readSaves(store, Object.keys(games)));

function merged(
  { newId, time }: Environment,
  local: LocalProgress,
  { progress }: Transfer,
  isRestoring: boolean,
): LocalProgress {
  return receive(local, isRestoring ? restored(progress, local.progress) : progress, newId(), time.now());
}

export async function previewImport(env: Environment, transfer: Transfer): Promise<Preview> {
  const local = await updateProgress(env);
  const [gains, ifRestored] = [false, true].map((isRestoring) =>
    gainsBetween(local.progress, merged(env, local, transfer, isRestoring).progress, env.time.today()),
  );
  return {
    gains,
    ...(!isSame(gains, ifRestored) && { ifRestored }),
    games: (await gamesMissing(env.store, local, transfer)).length,
    replays: Object.keys(await historyMissing(env.store, transfer)).length,
  };
}

/** Only adds: a game under way here stays, and a second import of the same changes nothing. */
export async function importTransfer(
  env: PageEnvironment,
  transfer: Transfer,
  isRestoring = false,
): Promise<void> {
  const { store } = env;
  await updateProgress(env, async (before) => {
    let local = merged(env, before, transfer, isRestoring);
    for (const [slot, save] of await gamesMissing(store, local, transfer)) {
      await putSave(env, slot, save, (await readSaves(store, [slot]))[slot]);
      local = answer(local, save, true);
    }
    return local;
  });
  const history = await historyMissing(store, transfer);
  if (Object.keys(history).length === 0) return;
  await store.write(history);
  await pruneHistory(store);
}

/** Ends the progress of every device that this one knows, and this one's history. Settings and games stay. */
export async function resetProgress(env: Environment): Promise<void> {
  const { store, time } = env;
  await updateProgress(env, (local) => {
    const news = { ...NO_PROGRESS, resets: reset(local.progress).resets };
    return receive(local, news, env.newId(), time.now());
  });
  await store.remove(await historyKeys(store));
}

export function renameDevice(env: Environment, typed: string): Promise<unknown> {
  const name = typed
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, MAX_NAME)
    .replace(/\p{Cs}/gu, "");
  return updateProgress(env, (local) => (name ? withHeardNow(local, env.time.now(), name) : local));
}
