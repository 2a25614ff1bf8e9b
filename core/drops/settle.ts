// The cascade without its events, in place and without allocating, for searches that play millions of them.
import type { Board } from "../rows.ts";
import type { RuleSet } from "./board.ts";
import { OFF_BOARD } from "./cascade.ts";
import { FULL, geometryOf } from "./geometry.ts";
import { splashesOf } from "./piece-lines.ts";
import { hasPieces, isTarget, MINE, reflect, STONE } from "./pieces.ts";

/** Bursts a drop or sets off a mine, settles the chain in `water`, and returns the number of bursts. */
export type Burst = (water: Uint8Array, cell: number) => number;

/** For a board, and every position that follows from it. */
export function burster(board: Board, rules: RuleSet): Burst {
  if (hasPieces(board)) return pieceBurster(board);
  const { ahead, rowOf } = geometryOf(board);
  const flying = new Int16Array(rowOf.length * 4);
  const full = new Uint8Array(rowOf.length);

  const inTurn: Burst = (water, cell) => {
    let bursts = 1;
    water[cell] = 0;
    for (let direction = 0; direction < 4; direction++) {
      let reached = ahead[cell * 4 + direction];
      while (reached !== OFF_BOARD && water[reached] === 0) reached = ahead[reached * 4 + direction];
      if (reached !== OFF_BOARD && ++water[reached] === FULL) bursts += inTurn(water, reached);
    }
    return bursts;
  };

  const together: Burst = (water, cell) => {
    let bursts = 0;
    let droplets = 0;
    let bursting = 1;
    full[0] = cell;
    while (bursting + droplets > 0) {
      bursts += bursting;
      while (bursting > 0) {
        const drop = full[--bursting];
        water[drop] = 0;
        for (let direction = 0; direction < 4; direction++) flying[droplets++] = drop * 4 + direction;
      }
      let kept = 0;
      for (let place = 0; place < droplets; place++) {
        const reached = ahead[flying[place]];
        if (reached === OFF_BOARD) continue;
        if (water[reached] === 0) flying[kept++] = reached * 4 + (flying[place] & 3);
        else if (++water[reached] === FULL) full[bursting++] = reached;
      }
      droplets = kept;
    }
    return bursts;
  };

  return rules === "instant" ? inTurn : together;
}

/** A cell that bursts at the end of this tick. It still absorbs droplets until then. */
const DUE = 9;
/** A droplet is `origin << ORIGIN_SHIFT | cell << 2 | direction`. */
const ORIGIN_SHIFT = 10;
const PLACE = (1 << ORIGIN_SHIFT) - 1;

function pieceBurster(board: Board): Burst {
  const { ahead } = geometryOf(board);
  const splashes = splashesOf(board);
  const flying = new Int32Array(board.cells.length * 4);
  /** Each cell that is due, negated and less one if it holds a mine. */
  const due = new Int16Array(board.cells.length);
  const mines = new Uint8Array(board.cells.length);
  let bursting = 0;

  const feed = (water: Uint8Array, cell: number): void => {
    if (water[cell] < FULL - 1) water[cell]++;
    else {
      due[bursting++] = water[cell] === MINE ? ~cell : cell;
      water[cell] = DUE;
    }
  };

  return (water, cell) => {
    let bursts = 0;
    let droplets = 0;
    due[0] = water[cell] === MINE ? ~cell : cell;
    bursting = 1;
    while (bursting + droplets > 0) {
      bursts += bursting;
      let splashing = 0;
      while (bursting > 0) {
        const next = due[--bursting];
        water[next < 0 ? ~next : next] = 0;
        if (next < 0) mines[splashing++] = ~next;
        else
          for (let way = 0; way < 4; way++) flying[droplets++] = (next << ORIGIN_SHIFT) | (next << 2) | way;
      }
      while (splashing > 0) {
        for (const near of splashes[mines[--splashing]]) if (isTarget(water[near])) feed(water, near);
      }
      let kept = 0;
      for (let place = 0; place < droplets; place++) {
        const droplet = flying[place];
        const reached = ahead[droplet & PLACE];
        if (reached === OFF_BOARD || reached === droplet >> ORIGIN_SHIFT) continue;
        const value = water[reached];
        if (isTarget(value)) feed(water, reached);
        else if (value !== STONE && value !== DUE) {
          const way = value === 0 ? droplet & 3 : reflect(value, droplet & 3);
          flying[kept++] = (droplet & ~PLACE) | (reached << 2) | way;
        }
      }
      droplets = kept;
    }
    return bursts;
  };
}
