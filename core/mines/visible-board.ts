import { COVERED, type Position } from "./board.ts";
import { EXPLODED, type MinesState, standsAsFlag } from "./game.ts";

/** All that the player can see, and so all that a solver is given. */
export interface VisibleBoard {
  readonly position: Position;
  readonly mines: number;
  readonly flags: number[];
}

export function visibleBoardOf({ width, height, faces, mines }: MinesState): VisibleBoard {
  const flags: number[] = [];
  const cells = faces.map((face, cell) => {
    if (standsAsFlag(face)) flags.push(cell);
    return Math.min(face, COVERED);
  });
  return { position: { width, height, cells }, mines, flags };
}

/** The sight with its opened mines as facts, for odds and verdicts. A hint gives reasons from numbers alone. */
export function fullSightOf(game: MinesState): VisibleBoard {
  const sight = visibleBoardOf(game);
  if (game.minesOpened === 0) return sight;
  const openedMines = sight.flags.filter((cell) => game.faces[cell] === EXPLODED);
  return { ...sight, position: { ...sight.position, openedMines } };
}
