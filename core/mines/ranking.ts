/**
 * Numbers every layout of so many mines on so many cells, which is the shortest way to write one.
 * At each cell, the layouts that leave it safe come before those that mine it.
 */

export function layoutCount(cells: number, mines: number): bigint {
  let count = 1n;
  for (let laid = 1; laid <= mines; laid++) count = (count * BigInt(cells - mines + laid)) / BigInt(laid);
  return count;
}

/** `isMine` is asked of each cell in turn, and told how many of the layouts still possible leave it safe. */
function walk(cells: number, mines: number, isMine: (cell: number, safeWays: bigint) => boolean): void {
  let ways = layoutCount(cells, mines);
  let minesLeft = mines;
  for (let cell = 0; cell < cells; cell++) {
    const safeWays = (ways * BigInt(cells - cell - minesLeft)) / BigInt(cells - cell);
    if (isMine(cell, safeWays)) {
      ways -= safeWays;
      minesLeft--;
    } else ways = safeWays;
  }
}

export function rankOf(layout: Uint8Array, mines: number): bigint {
  let rank = 0n;
  walk(layout.length, mines, (cell, safeWays) => {
    if (layout[cell]) rank += safeWays;
    return layout[cell] === 1;
  });
  return rank;
}

export function layoutAt(rank: bigint, cells: number, mines: number): Uint8Array {
  const layout = new Uint8Array(cells);
  let rest = rank;
  walk(cells, mines, (cell, safeWays) => {
    if (rest < safeWays) return false;
    rest -= safeWays;
    layout[cell] = 1;
    return true;
  });
  return layout;
}
