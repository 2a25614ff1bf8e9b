import { definitionOf } from "../core/definitions.ts";
import { BOARDS_KEY, boardDigest, wasPlayed } from "../core/progress/boards.ts";
import { daysIn } from "../core/progress/day-set.ts";
import { PROGRESS_KEY } from "../core/progress/local-progress.ts";
import { factsOf } from "../core/progress/progress.ts";
import { readBoards, readLocalProgress } from "../core/progress/reading.ts";
import type { GameRecord } from "../core/record.ts";
import { HISTORY_PREFIX, SAVE_PREFIX } from "../core/save.ts";
import { isObject } from "../core/shape.ts";
import { formatSlot, type Slot } from "../core/slot.ts";
import type { Store } from "./environment.ts";

/** Whether another game was played on this record's board: on this device, or on any if it is a daily's. */
export async function wasSeen(store: Store, slot: Slot, { id, game, setup }: GameRecord): Promise<boolean> {
  const definition = definitionOf(game);
  const board = boardDigest(game, setup);
  if (!definition || !board) return false;
  const keys = (await store.keys()).filter(
    (key) => key.startsWith(SAVE_PREFIX) || key.startsWith(HISTORY_PREFIX),
  );
  const {
    [BOARDS_KEY]: boards,
    [PROGRESS_KEY]: local,
    ...games
  } = await store.read([BOARDS_KEY, PROGRESS_KEY, ...keys]);
  const known = readBoards(boards).value;
  if (known && wasPlayed(known, board)) return true;
  if (slot.kind === "daily") {
    const done = factsOf(readLocalProgress(local).value.progress).days[`daily/${game}/done`];
    if (daysIn(done).includes(slot.day)) return true;
  }
  const key = definition.boardKey(setup);
  const isOnBoard = (other: unknown): boolean =>
    isObject(other) &&
    other.game === game &&
    other.id !== id &&
    !!other.log &&
    isObject(other.setup) &&
    definition.boardKey(other.setup as GameRecord["setup"]) === key;
  return Object.entries(games).some(([name, stored]) => {
    if (!isObject(stored)) return false;
    // A daily that is begun again is still the day's one attempt.
    if (slot.kind === "daily" && isObject(stored.result) && stored.result.mode === "daily") return false;
    const replaced = name !== SAVE_PREFIX + formatSlot(slot) && stored.replaced;
    return isOnBoard(stored.record) || (isObject(replaced) && isOnBoard(replaced.record));
  });
}
