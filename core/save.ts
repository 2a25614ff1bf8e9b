import { ASSISTS } from "./assists.ts";
import type { GameTypes, Rules } from "./game.ts";
import { type GameRecord, isLog, LOG_ENTRY } from "./record.ts";
import { isObject, isOneOf, isWhole, isWholeOrAbsent } from "./shape.ts";

export interface SavedGame<Setup = GameTypes["setup"]> {
  readonly record: GameRecord<Setup>;
  /** The clock, in milliseconds. */
  readonly elapsed: number;
  readonly paused: boolean;
}

/** What a slot holds. */
export interface Save<Setup = GameTypes["setup"]> extends SavedGame<Setup> {
  readonly v: 1;
  /** The time of writing, or one more than the save before it: the higher one is the newer. */
  readonly rev: number;
  /** The page that wrote it. */
  readonly by: string;
  /** The game under way that this one replaced. It can be taken back until this one's first move. */
  readonly replaced?: SavedGame<Setup>;
}

/** A save is stored under this and its slot's address. */
export const SAVE_PREFIX = "game:";
/** A past game is stored under this and its record's id. */
export const HISTORY_PREFIX = "history:";

export const isFromNewerVersion = (value: unknown): boolean => isObject(value) && isWhole(value.v, 2);

export function isRecord<K extends GameTypes>(
  rules: Rules<K>,
  value: unknown,
): value is GameRecord<K["setup"]> {
  if (!isObject(value)) return false;
  const { setup, log, assists } = value;
  return (
    value.v === 1 &&
    value.game === rules.game &&
    typeof value.id === "string" &&
    isWholeOrAbsent(value.startedAt) &&
    isWholeOrAbsent(value.startedOn) &&
    isOneOf([undefined, "won", "lost"], value.counted) &&
    Array.isArray(assists) &&
    assists.every((assist) => isOneOf(ASSISTS, assist)) &&
    Array.isArray(value.hints ?? []) &&
    rules.isSetup(setup) &&
    typeof log === "string" &&
    isLog(rules, log, setup.width * setup.height)
  );
}

export function isSave<K extends GameTypes>(rules: Rules<K>, value: unknown): value is Save<K["setup"]> {
  const isGame = (game: unknown): boolean =>
    isObject(game) &&
    isWhole(game.elapsed) &&
    typeof game.paused === "boolean" &&
    isRecord(rules, game.record);
  return (
    isObject(value) &&
    value.v === 1 &&
    isWhole(value.rev) &&
    typeof value.by === "string" &&
    isGame(value) &&
    (value.replaced === undefined || isGame(value.replaced))
  );
}

/** Two saves this close together were made without either page having seen the other's. */
const RACE_MS = 2000;

/** The log entries of `ours` that `theirs` lacks, if two pages moved in the same game at the same moment. */
export function lostEntries(ours: Save, theirs: Save): string {
  const isRace =
    ours.record.id === theirs.record.id &&
    theirs.rev - ours.rev < RACE_MS &&
    JSON.stringify(ours.record.setup) === JSON.stringify(theirs.record.setup);
  if (!isRace) return "";
  const [mine, other] = [ours, theirs].map(({ record }): string[] => record.log.match(LOG_ENTRY) ?? []);
  const parting = mine.findIndex((entry, place) => entry !== other[place]);
  if (parting < 0) return "";
  return mine
    .slice(parting)
    .filter((entry) => !other.includes(entry, parting))
    .join("");
}
