import { DEFINITIONS, definitionOf } from "../core/definitions.ts";
import type { GameRecord } from "../core/record.ts";
import { HISTORY_PREFIX, isSave, SAVE_PREFIX } from "../core/save.ts";
import { isObject } from "../core/shape.ts";
import { type SharedBoard, sharedBoardOf } from "../core/share/code.ts";
import { formatSlot, type Slot } from "../core/slot.ts";
import type { PageEnvironment, Store } from "./environment.ts";

/** The board in a slot, if one is dealt. */
export async function sharedBoardIn(
  { cache, store }: PageEnvironment,
  slot: Slot,
): Promise<SharedBoard | undefined> {
  const key = SAVE_PREFIX + formatSlot(slot);
  const { rules } = DEFINITIONS[slot.game];
  const stored = await store.read([key]).catch(() => undefined);
  const [save] = [cache.get(key), stored?.[key]]
    .filter((each) => isSave(rules, each))
    .sort((a, b) => b.rev - a.rev);
  return save && sharedBoardOf(save.record, save.elapsed);
}

/** Whether another game on this device, under way or past, was played on the same board. */
export async function wasSeen(store: Store, { id, game, setup }: GameRecord): Promise<boolean> {
  const definition = definitionOf(game);
  if (!definition) return false;
  const keys = (await store.keys()).filter(
    (key) => key.startsWith(SAVE_PREFIX) || key.startsWith(HISTORY_PREFIX),
  );
  const board = definition.boardKey(setup);
  return Object.values(await store.read(keys)).some((stored) => {
    const other = isObject(stored) && stored.record;
    return (
      isObject(other) &&
      other.game === game &&
      other.id !== id &&
      other.log &&
      isObject(other.setup) &&
      definition.boardKey(other.setup as GameRecord["setup"]) === board
    );
  });
}
