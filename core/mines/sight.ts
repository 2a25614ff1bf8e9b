import { COVERED, type Position } from "./board.ts";
import { type MinesState, standsAsFlag } from "./game.ts";

/** All that the player can see, and so all that a solver is given. */
export interface Sight {
  readonly position: Position;
  readonly mines: number;
  readonly flags: number[];
}

export function sightOf({ width, height, faces, mines }: MinesState): Sight {
  const flags: number[] = [];
  const cells = faces.map((face, cell) => {
    if (standsAsFlag(face)) flags.push(cell);
    return Math.min(face, COVERED);
  });
  return { position: { width, height, cells }, mines, flags };
}
