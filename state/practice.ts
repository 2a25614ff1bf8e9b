import type { GameTypes, Rules, TimedMove } from "../core/game.ts";
import { type Assist, logEntry } from "../core/record.ts";
import type { Services } from "./services.ts";
import { createSession } from "./session.ts";

/** Games in these slots are never reported, so they touch no record, streak or history. */
export const IMPORTED_BOARD = "mines/imported/board";
export const IMPORTED_REPLAY = "mines/imported/replay";

export interface Opening<K extends GameTypes> {
  readonly setup: K["setup"];
  readonly assists?: readonly Assist[];
  /** The moves already made. */
  readonly moves?: readonly TimedMove[];
}

/** Begins a given game in a slot, ready for the app to turn to it. */
export async function beginIn<K extends GameTypes>(
  services: Services,
  rules: Rules<K>,
  slot: string,
  { setup, assists, moves = [] }: Opening<K>,
): Promise<void> {
  const session = createSession(services, rules, slot, { showsClock: false });
  await session.loaded;
  session.begin(setup, assists, moves.map(logEntry).join(""));
  session.dispose();
}
