import { COVERED, type Position } from "./board.ts";
import { EXPLODED, type MinesState, standsAsFlag } from "./game.ts";

/** All that the player can see, and so all that a solver is given. */
export interface VisibleBoard {
  readonly position: Position;
  readonly mines: number;
  readonly flags: number[];
}

export function visibleBoardOf({ width, height, faces, mines, minesOpened }: MinesState): VisibleBoard {
  const flags: number[] = [];
  const cells = faces.map((face, cell) => {
    if (standsAsFlag(face)) flags.push(cell);
    return Math.min(face, COVERED);
  });
  const opened = minesOpened > 0 && { openedMines: flags.filter((cell) => faces[cell] === EXPLODED) };
  return { position: { width, height, cells, ...opened }, mines, flags };
}
