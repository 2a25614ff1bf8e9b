import type { Random } from "../../random.ts";
import { parseRows } from "../../rows.ts";
import { POSITION_ROWS } from "../board.ts";
import { oddsOf } from "../odds/odds.ts";
import { drillPuzzle } from "./drill.ts";
import { type Exercise, exerciseOf } from "./exercise.ts";
import type { KeptPosition } from "./mistake-log.ts";
import type { SittingItem } from "./plan.ts";
import { SYMMETRIES, turned } from "./symmetry.ts";

export function sittingExercise({ technique, own }: SittingItem, random: Random): Exercise {
  return (own && ownExercise(own, random)) ?? exerciseOf(drillPuzzle(technique, random), technique);
}

/** The player's own position, turned or mirrored. Nothing, if what was stored is no sound exercise. */
function ownExercise({ technique, rows, mines }: KeptPosition, random: Random): Exercise | undefined {
  try {
    const position = turned(parseRows(rows.split("/"), POSITION_ROWS), 1 + random(SYMMETRIES - 1));
    oddsOf(position, mines);
    const exercise = exerciseOf({ position, mines }, technique);
    return exercise.wanted.length > 0 ? { ...exercise, isOwn: true } : undefined;
  } catch {
    return undefined;
  }
}
