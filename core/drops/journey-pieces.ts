import { type Grid, neighbours } from "../grid.ts";
import type { Random } from "../random.ts";
import { cellAhead, DIRECTIONS, OFF_BOARD } from "./cascade.ts";
import { FIRST_LEVELS } from "./journey.ts";
import { FALLING, isFixed, MINE, RISING, STONE } from "./pieces.ts";

const MOST_PIECES = 8;
const MOST_MINES = 2;

/** The pieces of a Journey level, as cell values. */
export function piecesAt(level: number, random: Random): number[] {
  const { stone, mirror, mine } = FIRST_LEVELS;
  const list = (stones: number, mirrors: number, mines: number): number[] => [
    ...Array<number>(stones).fill(STONE),
    ...Array.from({ length: mirrors }, () => RISING + random(FALLING - RISING + 1)),
    ...Array<number>(mines).fill(MINE),
  ];
  if (level < stone) return [];
  if (level < mirror) return list(2 + level - stone, 0, 0);
  if (level < mine) return list(level - mirror, 3, 0);
  if (level === mine) return list(0, 0, MOST_MINES);
  const count = Math.min(MOST_PIECES, 4 + Math.floor((level - mine) / 4));
  const mines = 1 + random(MOST_MINES);
  const mirrors = 1 + random(count - mines - 1);
  return list(count - mines - mirrors, mirrors, mines);
}

/**
 * An otherwise empty board with the pieces on it. None is in a corner, where it would change little, and the
 * open cells all touch, so that a chain can reach any of them.
 */
export function placePieces(grid: Grid, pieces: readonly number[], random: Random): Uint8Array {
  for (;;) {
    const cells = new Uint8Array(grid.width * grid.height);
    pieces.forEach((piece, place) => {
      // Every other piece keeps off the edge, and mines always do.
      const isInner = piece === MINE || place % 2 === 0;
      const free = [...cells.keys()].filter(
        (cell) => cells[cell] === 0 && neighbours(grid, cell).length >= (isInner ? 8 : 5),
      );
      cells[free[random(free.length)]] = piece;
    });
    if (isConnected(grid, cells)) return cells;
  }
}

function isConnected(grid: Grid, cells: Uint8Array): boolean {
  const reached = new Set([0]);
  for (const cell of reached) {
    for (const direction of DIRECTIONS.keys()) {
      const next = cellAhead(grid, cell, direction);
      if (next !== OFF_BOARD && !isFixed(cells[next])) reached.add(next);
    }
  }
  return reached.size === cells.filter((value) => !isFixed(value)).length;
}
