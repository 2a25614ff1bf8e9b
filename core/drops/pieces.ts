import type { Board } from "../rows.ts";

/** A cell's value is 0 to 4 units of water, or one of these. */
export const MINE = 5;
export const STONE = 6;
/** ╱ */
export const RISING = 7;
/** ╲ */
export const FALLING = 8;

export const isDrop = (value: number): boolean => value > 0 && value < MINE;
/** Drops and mines: what must go before a board is cleared. */
export const isTarget = (value: number): boolean => value > 0 && value <= MINE;
/** Stones and mirrors never change, and take no click. */
export const isFixed = (value: number): boolean => value > MINE;

export const hasPieces = ({ cells }: Board): boolean => cells.some((value) => value >= MINE);

export const targetsIn = (cells: Uint8Array): number =>
  cells.reduce((count, value) => count + Number(isTarget(value)), 0);

/** The clicks that burst a drop, or set off a mine. */
export const clicksToBurst = (target: number): number => (target === MINE ? 1 : 5 - target);

/** A droplet's direction after a mirror. Directions count up, down, left, right. */
export const reflect = (mirror: number, direction: number): number => direction ^ (mirror === RISING ? 3 : 2);

export const withoutPieces = (board: Board): Board => ({
  ...board,
  cells: board.cells.map((value) => (value < MINE ? value : 0)),
});
