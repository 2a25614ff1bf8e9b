import { cellAt, neighbours } from "../../../core/grid.ts";
import { canOpen, isOpen, type MinesState, standsAsFlag } from "../../../core/mines/game.ts";
import type { MinesText } from "../../../locales/mines/board.ts";
import type { CoachText } from "../../../locales/mines/coach.ts";
import { faceCodes, faceName } from "../faces.tsx";

/** A cell and its neighbours in words: the totals first, then each by its direction. */
export function aroundSentence(text: CoachText, names: MinesText, game: MinesState, cell: number): string {
  const faces = faceCodes(game);
  const [row, column] = cellAt(game, cell);
  const around = neighbours(game, cell);
  const each = around.map((near) => {
    const [nearRow, nearColumn] = cellAt(game, near);
    const direction = text.directions[(nearRow - row + 1) * 3 + nearColumn - column + 1];
    return text.neighbour(direction, faceName(names, faces[near]));
  });
  const covered = around.filter((near) => canOpen(faces[near])).length;
  const flags = around.filter((near) => standsAsFlag(faces[near])).length;
  return text.around(faceName(names, faces[cell]), covered, flags, each);
}

/** The next number in reading order that still touches a covered cell, wrapping round at the end. */
export function nextUnfinished(game: MinesState, from: number): number | undefined {
  const { faces } = game;
  for (let step = 1; step <= faces.length; step++) {
    const cell = (from + step) % faces.length;
    if (isOpen(faces[cell]) && neighbours(game, cell).some((near) => canOpen(faces[near]))) return cell;
  }
  return undefined;
}
