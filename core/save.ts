import type { Kit, Rules } from "./game.ts";
import { type GameRecord, isRecord } from "./record.ts";
import { isObject, isWhole } from "./shape.ts";

/** What a slot holds. A slot is named like its address: "mines/expert", "drops/daily/2027-01-31". */
export interface Save<Setup = Kit["setup"]> {
  readonly v: 1;
  /** The time of writing, or one more than the save before it: the higher one is the newer. */
  readonly rev: number;
  /** The page that wrote it. */
  readonly by: string;
  readonly record: GameRecord<Setup>;
  /** The clock, in milliseconds. */
  readonly elapsed: number;
  readonly paused: boolean;
}

export const SAVE_PREFIX = "game:";

export const isFromNewerVersion = (value: unknown): boolean => isObject(value) && isWhole(value.v, 2);

export function isSave<K extends Kit>(rules: Rules<K>, value: unknown): value is Save<K["setup"]> {
  return (
    isObject(value) &&
    value.v === 1 &&
    isWhole(value.rev) &&
    typeof value.by === "string" &&
    isWhole(value.elapsed) &&
    typeof value.paused === "boolean" &&
    isRecord(rules, value.record)
  );
}
