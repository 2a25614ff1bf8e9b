import { isPastGame, worthKeeping } from "../../core/history.ts";
import { HISTORY_PREFIX } from "../../core/history-key.ts";
import { inBrief } from "../../core/progress/carrying.ts";
import { isSame } from "../../core/progress/digest.ts";
import { type Gains, gainsBetween } from "../../core/progress/gains.ts";
import { answer, restorable, unfinished } from "../../core/progress/hand-over.ts";
import { type Ledger, receive, touched } from "../../core/progress/ledger.ts";
import { type ByName, filterByName, NO_PROGRESS, reset, restored } from "../../core/progress/progress.ts";
import { MAX_NAME } from "../../core/progress/reading.ts";
import { type Transfer, writeBackup, writeCode } from "../../core/progress/transfer.ts";
import type { Save } from "../../core/save.ts";
import { pruneHistory } from "../history.ts";
import { type Keeper, readSaves, slotsIn, updateLedger } from "../ledger.ts";
import type { Store, World } from "../world.ts";
import { putSave } from "./hand-over.ts";
import { type Courier, takeIn } from "./take-in.ts";

export interface Preview {
  readonly gains: Gains;
  /** Present if a reset has ended some of this progress: the gains if the player chooses to undo that. */
  readonly ifRestored?: Gains;
  readonly games: number;
  readonly replays: number;
}

const upToDate = (world: Courier): Promise<Ledger> =>
  updateLedger(world, (ledger) => takeIn(world, ledger, []));

const historyKeys = async (store: Store): Promise<string[]> =>
  (await store.keys()).filter((key) => key.startsWith(HISTORY_PREFIX));

export const makeCode = async (world: Courier): Promise<string> =>
  writeCode(inBrief(await upToDate(world), world.time.now()));

export async function makeBackup(world: Courier): Promise<{ text: string; leftOut: number }> {
  const { store } = world;
  const { progress } = await upToDate(world);
  const games = filterByName(
    await readSaves(store, slotsIn(await store.keys())),
    (save, slot) => !!unfinished(slot, save),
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

const gamesMissing = async (store: Store, ledger: Ledger, { games }: Transfer): Promise<[string, Save][]> =>
  restorable(ledger, games, await readSaves(store, Object.keys(games)));

function merged(
  { newId, time }: Keeper,
  ledger: Ledger,
  { progress }: Transfer,
  isRestoring: boolean,
): Ledger {
  return receive(ledger, isRestoring ? restored(progress, ledger.progress) : progress, newId(), time.now());
}

export async function previewImport(world: Keeper, transfer: Transfer): Promise<Preview> {
  const ledger = await updateLedger(world);
  const [gains, ifRestored] = [false, true].map((isRestoring) =>
    gainsBetween(ledger.progress, merged(world, ledger, transfer, isRestoring).progress, world.time.today()),
  );
  return {
    gains,
    ...(!isSame(gains, ifRestored) && { ifRestored }),
    games: (await gamesMissing(world.store, ledger, transfer)).length,
    replays: Object.keys(await historyMissing(world.store, transfer)).length,
  };
}

/** Only adds: a game under way here stays, and a second import of the same changes nothing. */
export async function importTransfer(world: World, transfer: Transfer, isRestoring = false): Promise<void> {
  const { store } = world;
  await updateLedger(world, async (before) => {
    let ledger = merged(world, before, transfer, isRestoring);
    for (const [slot, save] of await gamesMissing(store, ledger, transfer)) {
      await putSave(world, slot, save, (await readSaves(store, [slot]))[slot]);
      ledger = answer(ledger, save, true);
    }
    return ledger;
  });
  const history = await historyMissing(store, transfer);
  if (Object.keys(history).length === 0) return;
  await store.write(history);
  await pruneHistory(store);
}

/** Ends the progress of every device that this one knows, and this one's history. Settings and games stay. */
export async function resetProgress(world: Keeper): Promise<void> {
  const { store, time } = world;
  await updateLedger(world, (ledger) => {
    const news = { ...NO_PROGRESS, resets: reset(ledger.progress).resets };
    return receive(ledger, news, world.newId(), time.now());
  });
  await store.remove(await historyKeys(store));
}

export function renameDevice(world: Keeper, typed: string): Promise<unknown> {
  const name = typed
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, MAX_NAME)
    .replace(/\p{Cs}/gu, "");
  return updateLedger(world, (ledger) => (name ? touched(ledger, world.time.now(), name) : ledger));
}
