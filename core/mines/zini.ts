// ZiNi: the clicks of a greedy player who knows the layout. A unit is an opening, or a number that borders none.
// A cell's premium is the units that a chord on it would open, less the clicks that the chord would take.
// Premiums are kept up to date as units open and mines are flagged, so each round is one scan.

import { type Grid, neighbours } from "../grid.ts";
import { parseRows } from "../rows.ts";
import { LAYOUT_ROWS, type Layout } from "./board.ts";

/** So low that no change brings it up to zero. */
const NEVER = -100;

let lastTable: Grid & { around: number[][] } = { width: 0, height: 0, around: [] };

/** Each cell's neighbours. Listing them takes longer than the count itself, so the last grid's are kept. */
function neighbourTable({ width, height }: Grid): number[][] {
  if (lastTable.width !== width || lastTable.height !== height) {
    const around = Array.from({ length: width * height }, (_, cell) => neighbours({ width, height }, cell));
    lastTable = { width, height, around };
  }
  return lastTable.around;
}

export function ziniOf(byRows: Layout): number {
  // Ties go down each column, which is reading order once the board is transposed.
  const grid = { width: byRows.height, height: byRows.width };
  const mines = byRows.cells.map(
    (_, cell) => byRows.cells[(cell % grid.width) * grid.height + Math.floor(cell / grid.width)],
  );
  const around = neighbourTable(grid);
  const counts = new Uint8Array(mines.length);
  mines.forEach((mine, cell) => {
    if (mine) for (const near of around[cell]) counts[near]++;
  });
  const isBlank = (cell: number): boolean => !mines[cell] && counts[cell] === 0;
  const isLone = (cell: number): boolean => !mines[cell] && counts[cell] > 0 && !around[cell].some(isBlank);

  /** For each blank, the cells of its opening, the bordering numbers included. */
  const openings = new Array<number[] | undefined>(mines.length);
  const reachedFrom = new Int32Array(mines.length).fill(-1);
  const premiums = new Int16Array(mines.length).map((_, cell) => (mines[cell] ? NEVER : -counts[cell] - 2));
  const units: number[] = [];
  for (let first = 0; first < mines.length; first++) {
    if (isLone(first)) {
      units.push(first);
      premiums[first]++;
      for (const near of around[first]) premiums[near]++;
    } else if (isBlank(first) && !openings[first]) {
      units.push(first);
      reachedFrom[first] = first;
      const opening = [first];
      for (const cell of opening) {
        premiums[cell]++;
        if (!isBlank(cell)) continue;
        openings[cell] = opening;
        for (const near of around[cell]) {
          if (reachedFrom[near] !== first) opening.push(near);
          reachedFrom[near] = first;
        }
      }
    }
  }

  /** A safe cell that is open, or a mine that is flagged. */
  const isDone = new Uint8Array(mines.length);
  let clicks = 0;

  function uncover(cell: number): void {
    if (!isDone[cell]) premiums[cell]++;
    isDone[cell] = 1;
  }

  function open(cell: number): void {
    if (isDone[cell]) return;
    uncover(cell);
    const gainers = openings[cell] ?? (isLone(cell) ? [cell, ...around[cell]] : []);
    for (const each of gainers) premiums[each]--;
    openings[cell]?.forEach(uncover);
  }

  function chord(cell: number): void {
    clicks += isDone[cell] ? 1 : 2;
    open(cell);
    for (const near of around[cell]) {
      if (!mines[near]) open(near);
      else if (!isDone[near]) {
        clicks++;
        isDone[near] = 1;
        for (const beside of around[near]) premiums[beside]++;
      }
    }
  }

  for (let next = 0; next < units.length; ) {
    if (isDone[units[next]]) {
      next++;
      continue;
    }
    let best = -1;
    let most = -1;
    for (let cell = 0; cell < premiums.length; cell++) {
      if (premiums[cell] <= most) continue;
      most = premiums[cell];
      best = cell;
    }
    if (best >= 0) chord(best);
    else {
      clicks++;
      open(units[next]);
    }
  }
  return clicks;
}

/** The clicks that a greedy player who knows the layout takes to clear it, with flags and chords. */
export const zini = (layout: readonly string[]): number => ziniOf(parseRows(layout, LAYOUT_ROWS));
