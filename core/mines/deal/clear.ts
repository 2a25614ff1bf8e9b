import { certaintiesOf } from "../odds/certain.ts";
import { TangledError } from "../odds/tangled.ts";
import type { Alternatives } from "./alternatives.ts";
import type { Field } from "./field.ts";
import { playOn } from "./solver.ts";

/**
 * Can logic clear the field from where it stands? A position that takes the search for alternatives more than
 * `budget` steps is counted in full instead, so that hard boards are dealt as often as easy ones.
 */
export function clearByLogic(field: Field, alternatives: Alternatives, budget: number): boolean {
  for (;;) {
    const outcome = playOn(field, alternatives, budget);
    if (outcome !== "tangled") return outcome === "cleared";
    const safe = countedSafe(field);
    if (safe.length === 0) return false;
    for (const cell of safe) field.settle(field.spots[cell]);
  }
}

function countedSafe(field: Field): number[] {
  try {
    return certaintiesOf(field.toPosition(), field.mines).safe;
  } catch (error) {
    // The hints could not prove a cell safe here either, so the board is no use.
    if (error instanceof TangledError) return [];
    throw error;
  }
}
