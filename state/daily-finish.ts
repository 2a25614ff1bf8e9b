import { signal } from "@preact/signals";
import type { GameName } from "../core/games.ts";
import type { GameRecord } from "../core/record.ts";
import type { Environment } from "./environment.ts";
import { keepDailyResult } from "./friends.ts";
import type { Profile } from "./profile.ts";

/** The id of the daily that was just won on this page, until its card has been shown. */
export const cardDue = signal<string>();

export function finishDaily(
  env: Environment,
  profile: Profile,
  record: GameRecord,
  timeMs: number,
  wasDone: boolean,
): Promise<void> {
  if (!wasDone) cardDue.value = record.id;
  return keepDailyResult(env, profile, record.game as GameName, record, timeMs, wasDone);
}
