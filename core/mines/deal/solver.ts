import type { Layout } from "../board.ts";
import { Field } from "./field.ts";
import { Rivals } from "./rivals.ts";

/** The least that clears a board: one number at a time, two together, all of logic, or luck as well. */
export type Demand = "singles" | "pairs" | "cases" | "guess";

/** Plays on from where the field stands, with complete logic. A position beyond `budget` counts as stuck. */
export function clearByLogic(field: Field, rivals: Rivals, budget: number): boolean {
  for (;;) {
    field.deduceFromPairs();
    if (field.isCleared) return true;
    if (rivals.settleSafeCell(budget) !== "settled") return false;
  }
}

/** Exact: a deduction never spoils another, so the answer does not depend on their order. */
export function demandOf(layout: Layout, start: number): Demand {
  const field = new Field(layout);
  layout.cells.forEach((mine, cell) => {
    if (mine) field.toggleMine(field.spots[cell]);
  });
  field.begin(start);
  field.deduceFromSingles();
  if (field.isCleared) return "singles";
  field.deduceFromPairs();
  if (field.isCleared) return "pairs";
  return clearByLogic(field, new Rivals(field), Number.POSITIVE_INFINITY) ? "cases" : "guess";
}
