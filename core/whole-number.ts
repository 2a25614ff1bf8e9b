import { foldText } from "./fold-text.ts";

/** Reads a whole number as people type it, with full-width digits or spaces around it. */
export function readWhole(typed: string): number | undefined {
  const digits = foldText(typed).replace(/[\s\p{Cf}]/gu, "");
  return /^\+?\d+$/.test(digits) ? Number(digits) : undefined;
}
