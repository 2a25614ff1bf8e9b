import type { GameName } from "../core/games.ts";
import type { GameRecord } from "../core/record.ts";
import type { Environment } from "./environment.ts";
import { keepDailyResult } from "./friends.ts";
import type { Profile } from "./profile.ts";

/** By page: the id of the daily that was just won there, until its card has been shown. */
const justWon = new WeakMap<Profile, string>();

export function finishDaily(
  env: Environment,
  profile: Profile,
  record: GameRecord,
  timeMs: number,
  wasDone: boolean,
): Promise<void> {
  if (!wasDone) justWon.set(profile, record.id);
  return keepDailyResult(env, profile, record.game as GameName, record, timeMs, wasDone);
}

/** True once, on the page where the game was won. */
export const isCardDue = (profile: Profile, { id }: GameRecord): boolean =>
  justWon.get(profile) === id && justWon.delete(profile);
