import { dropsRules } from "../core/drops/game.ts";
import type { GameTypes, Rules } from "../core/game.ts";
import { HISTORY_PREFIX } from "../core/history-key.ts";
import { minesRules } from "../core/mines/game.ts";
import type { GameRecord } from "../core/record.ts";
import { isSave, SAVE_PREFIX } from "../core/save.ts";
import { isObject } from "../core/shape.ts";
import type { SharedBoard } from "../core/share/code.ts";
import { offerOf } from "../core/share/offer.ts";
import type { PageEnvironment, Store } from "./environment.ts";

/** The board in a slot, if one is dealt. */
export async function offerIn(
  { cache, store }: PageEnvironment,
  slot: string,
): Promise<SharedBoard | undefined> {
  const key = SAVE_PREFIX + slot;
  const rules = (slot.startsWith("drops/") ? dropsRules : minesRules) as unknown as Rules<GameTypes>;
  const stored = await store.read([key]).catch(() => undefined);
  const [save] = [cache.get(key), stored?.[key]]
    .filter((each) => isSave(rules, each))
    .sort((a, b) => b.rev - a.rev);
  return save && offerOf(save.record, save.elapsed);
}

function boardIn(setup: object): string {
  const { width, height, layout, water, rules } = setup as Record<string, unknown>;
  return `${[width, height, layout, water, rules]}`;
}

/** Whether another game on this device, under way or past, was played on the same board. */
export async function wasSeen(store: Store, { id, setup }: GameRecord): Promise<boolean> {
  const keys = (await store.keys()).filter(
    (key) => key.startsWith(SAVE_PREFIX) || key.startsWith(HISTORY_PREFIX),
  );
  const board = boardIn(setup);
  return Object.values(await store.read(keys)).some((kept) => {
    const other = isObject(kept) && kept.record;
    return (
      isObject(other) &&
      other.id !== id &&
      other.log &&
      isObject(other.setup) &&
      boardIn(other.setup) === board
    );
  });
}
