import type { PastGame } from "../core/history.ts";
import { HISTORY_PREFIX } from "../core/history-key.ts";
import type { GameRecord } from "../core/record.ts";
import type { GameResult } from "../core/result.ts";
import type { PageEnvironment } from "./environment.ts";

/** Adds a game to the history in one plain write, which a closing popup can finish. Tidying is fetched after. */
export function keepGame(env: PageEnvironment, result: GameResult, record: GameRecord): void {
  const game: PastGame = { v: 1, at: env.time.now(), result, record };
  env.store
    .write({ [HISTORY_PREFIX + record.id]: game })
    .catch(() => env.notify("unsaved"))
    .then(() => import("./history-upkeep.ts"))
    .then(({ pruneWhenDue }) => pruneWhenDue(env, game))
    // The next game tries again.
    .catch(() => {});
}
