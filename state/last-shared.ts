// The shared board that each game's bar leads back to. It lives in the cache, so it may be lost.
import { DAY_MS } from "../core/day.ts";
import type { GameName } from "../core/games.ts";
import { parseSlot } from "../core/parse-slot.ts";
import { isObject } from "../core/shape.ts";
import { formatSlot, type Slot } from "../core/slot.ts";
import type { PageEnvironment } from "./environment.ts";

const keyOf = (game: GameName): string => `last-shared:${game}`;

export const setLastShared = ({ cache, time }: PageEnvironment, game: GameName, slot?: Slot): void =>
  cache.set(keyOf(game), slot && { address: formatSlot(slot), at: time.now() });

/** It is offered for a day after it was last on view. */
export function lastShared({ cache, time }: PageEnvironment, game: GameName): Slot | undefined {
  const last = cache.get(keyOf(game));
  return isObject(last) && time.now() - Number(last.at) < DAY_MS
    ? parseSlot(String(last.address))
    : undefined;
}
