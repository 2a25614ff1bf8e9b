/** What this device keeps of the player's own mistakes. It is not synced: skill and the schedule are. */
import type { Day } from "../../day.ts";
import type { Collection } from "../../definition.ts";
import { isObject, isOneOf, isWhole } from "../../shape.ts";
import { TECHNIQUES, type Technique } from "./technique.ts";

export interface KeptPosition {
  readonly technique: Technique;
  /** The day of the mistake. The position returns on any later one. */
  readonly day: Day;
  /** The position's rows, joined by "/". */
  readonly rows: string;
  readonly mines: number;
}

/** Every list has its newest entry first. */
export interface MistakeLog {
  readonly v: 1;
  /** The ids of the games that have been read, so that none counts twice. */
  readonly games: readonly string[];
  readonly losses: readonly (Technique | "luck")[];
  readonly positions: readonly KeptPosition[];
}

export const NO_MISTAKES: MistakeLog = { v: 1, games: [], losses: [], positions: [] };

const MOST_GAMES = 100;
const MOST_LOSSES = 10;
const MOST_OF_A_TECHNIQUE = 3;
/** A claim about losses needs this many of them, and this many with one cause. */
const LEAST_LOSSES = 5;
const LEAST_SAME_CAUSE = 3;

const isKept = (value: unknown): value is KeptPosition =>
  isObject(value) &&
  isOneOf(TECHNIQUES, value.technique) &&
  isWhole(value.day) &&
  isWhole(value.mines, 0, 81) &&
  typeof value.rows === "string" &&
  /^[0-8.]{1,9}(\/[0-8.]{1,9}){0,8}$/.test(value.rows);

/** Keeps what is sound of a stored log, within the limits. */
function readMistakeLog(stored: { games?: unknown; losses?: unknown; positions?: unknown }): MistakeLog {
  const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const positions = listOf(stored.positions)
    .filter(isKept)
    .map(({ technique, day, rows, mines }) => ({ technique, day, rows, mines }));
  return {
    v: 1,
    games: listOf(stored.games)
      .filter((id): id is string => typeof id === "string" && /^[\w.:-]{1,80}$/.test(id))
      .slice(0, MOST_GAMES),
    losses: listOf(stored.losses)
      .filter((cause) => isOneOf([...TECHNIQUES, "luck"] as const, cause))
      .slice(0, MOST_LOSSES),
    positions: TECHNIQUES.flatMap((technique) =>
      positions
        .filter(
          (kept, place) =>
            kept.technique === technique && positions.findIndex(({ rows }) => rows === kept.rows) === place,
        )
        .slice(0, MOST_OF_A_TECHNIQUE),
    ),
  };
}

/** For importing a backup. Losses are in order and undated, so the longer list stands whole. */
const mergeMistakeLogs = (own: MistakeLog, other: MistakeLog): MistakeLog =>
  readMistakeLog({
    games: [...new Set([...own.games, ...other.games])],
    losses: other.losses.length > own.losses.length ? other.losses : own.losses,
    positions: [...own.positions, ...other.positions].sort((a, b) => b.day - a.day),
  });

export const MISTAKES: Collection<MistakeLog> = {
  key: "mistakes",
  empty: NO_MISTAKES,
  maxChars: 14_000,
  isProgress: true,
  read: (stored) => (isObject(stored) && stored.v === 1 ? readMistakeLog(stored) : undefined),
  merge: mergeMistakeLogs,
  trim: readMistakeLog,
};

/** How many of the latest losses a technique was behind, if they are enough to say so. */
export function lossesTo(
  { losses }: MistakeLog,
  technique: Technique,
): { count: number; of: number } | undefined {
  const count = losses.filter((cause) => cause === technique).length;
  return losses.length >= LEAST_LOSSES && count >= LEAST_SAME_CAUSE
    ? { count, of: losses.length }
    : undefined;
}
