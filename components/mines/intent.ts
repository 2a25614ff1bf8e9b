import { neighbours } from "../../core/grid.ts";
import { COVERED } from "../../core/mines/board.ts";
import { canOpen, FLAG, isOpen, type MinesState, QUESTION } from "../../core/mines/game.ts";
import type { Intent } from "../../state/mines/controller.ts";
import type { Gesture } from "../board/gestures.ts";

/** Flag mode swaps open and flag for any pointer, and leaves numbers and keys as they are. */
export function intentOf(gesture: Gesture | "key", isFlagMode: boolean, face: number): Intent {
  if (gesture === "both") return "chord";
  if (gesture === "key" || (gesture === "tap" && isOpen(face))) return "open-or-chord";
  if (isOpen(face)) return gesture === "secondary" ? "mark" : "open";
  return (gesture === "secondary") === isFlagMode ? "open" : "mark";
}

/** The face that marking a cell would give it. */
export function markedFace(face: number, questionMarks: boolean): number {
  if (face === COVERED) return FLAG;
  if (face === FLAG && questionMarks) return QUESTION;
  return isOpen(face) ? face : COVERED;
}

/** The cells that a held press would open. */
export function pressedCells(game: MinesState, cell: number, intent: Intent, clickChord: boolean): number[] {
  if (intent === "mark") return [];
  const isChord = isOpen(game.faces[cell]) && (clickChord || intent !== "open");
  const aimedAt = isChord ? neighbours(game, cell) : intent === "chord" ? [] : [cell];
  return aimedAt.filter((near) => canOpen(game.faces[near]));
}
