/** A slow, plain player that shares nothing with the dealer. It learns of the layout only by opening cells. */

export function around({ width, height }, cell) {
  const cells = [];
  for (const down of [-1, 0, 1]) {
    for (const right of [-1, 0, 1]) {
      const row = Math.floor(cell / width) + down;
      const column = (cell % width) + right;
      const isInside = row >= 0 && row < height && column >= 0 && column < width;
      if (isInside && (down || right)) cells.push(row * width + column);
    }
  }
  return cells;
}

/** Each rule takes clues, `{ cells, mines }`, and returns what it proves, as `[cell, 0 or 1]`. */
export function bySingles(clues) {
  return clues.flatMap(({ cells, mines }) =>
    mines === 0 || mines === cells.length ? cells.map((cell) => [cell, mines === 0 ? 0 : 1]) : [],
  );
}

export function byPairs(clues) {
  return clues.flatMap((one) =>
    clues.flatMap((other) => {
      const own = one.cells.filter((cell) => !other.cells.includes(cell));
      if (one.mines - other.mines !== own.length) return [];
      const theirs = other.cells.filter((cell) => !one.cells.includes(cell));
      return [...own.map((cell) => [cell, 1]), ...theirs.map((cell) => [cell, 0])];
    }),
  );
}

/** Splits the clues' cells into groups that no clue joins. */
export function groupsOf(clues) {
  const groups = [];
  for (const { cells } of clues) {
    if (groups.some((group) => group.has(cells[0]))) continue;
    const group = new Set(cells);
    for (const cell of group) {
      for (const clue of clues) if (clue.cells.includes(cell)) for (const near of clue.cells) group.add(near);
    }
    groups.push(group);
  }
  return groups.map((group) => [...group]);
}

/** Tries every arrangement of a group. For each total of mines that fits: the cells that can hold one. */
export function minedByTotal(group, clues) {
  const touching = group.map((cell) => clues.filter(({ cells }) => cells.includes(cell)));
  const chosen = new Map();
  const fits = ({ cells, mines }) =>
    cells.filter((cell) => chosen.get(cell) === 1).length <= mines &&
    cells.filter((cell) => chosen.get(cell) !== 0).length >= mines;
  const found = new Map();
  const arrange = (place) => {
    if (place === group.length) {
      const mined = group.filter((cell) => chosen.get(cell));
      found.set(mined.length, new Set([...(found.get(mined.length) ?? []), ...mined]));
      return;
    }
    for (const content of [0, 1]) {
      chosen.set(group[place], content);
      if (touching[place].every(fits)) arrange(place + 1);
    }
    chosen.delete(group[place]);
  };
  arrange(0);
  return found;
}

export function byCases(clues, unknown, minesLeft) {
  const groups = groupsOf(clues);
  const frontier = new Set(groups.flat());
  const interior = unknown.filter((cell) => !frontier.has(cell));
  const anywhere = new Set(interior);
  const parts = [
    ...groups.map((group) => minedByTotal(group, clues)),
    new Map([[0, new Set()], ...interior.map((_, place) => [place + 1, anywhere])]),
  ];
  const mayBeMined = new Set();
  for (const part of parts) {
    let totalsElsewhere = new Set([0]);
    for (const other of parts.filter((other) => other !== part)) {
      const sums = [...totalsElsewhere].flatMap((sum) => [...other.keys()].map((total) => sum + total));
      totalsElsewhere = new Set(sums);
    }
    for (const [total, cells] of part) {
      if (totalsElsewhere.has(minesLeft - total)) for (const cell of cells) mayBeMined.add(cell);
    }
  }
  return unknown.filter((cell) => !mayBeMined.has(cell)).map((cell) => [cell, 0]);
}

const RULES = { singles: bySingles, pairs: byPairs, cases: byCases };

/** Plays from `start`, always by the simplest rule. Returns the hardest that it needed, or "guess". */
export function obviousNeededLogic(layout, start) {
  const cells = [...layout.cells.keys()];
  const mines = layout.cells.reduce((sum, mine) => sum + mine, 0);
  const known = new Map();
  let clues = [];
  let minesLeft = mines;
  const learn = (cell, content) => {
    if (known.has(cell)) return;
    if (layout.cells[cell] !== content) throw new Error(`Cell ${cell} was wrongly taken for ${content}.`);
    known.set(cell, content);
    minesLeft -= content;
    const near = around(layout, cell);
    if (content === 0) clues.push({ cells: near, mines: near.filter((each) => layout.cells[each]).length });
  };

  const names = Object.keys(RULES);
  let hardest = 0;
  learn(start, 0);
  while (minesLeft > 0 && minesLeft < cells.length - known.size) {
    clues = clues
      .map((clue) => ({
        cells: clue.cells.filter((cell) => !known.has(cell)),
        mines: clue.mines - clue.cells.filter((cell) => known.get(cell) === 1).length,
      }))
      .filter((clue) => clue.cells.length > 0);
    const unknown = cells.filter((cell) => !known.has(cell));
    let proved = [];
    for (let rank = 0; proved.length === 0; rank++) {
      if (rank === names.length) return "guess";
      proved = RULES[names[rank]](clues, unknown, minesLeft);
      hardest = Math.max(hardest, rank);
    }
    for (const [cell, content] of proved) learn(cell, content);
  }
  return names[hardest];
}

/** Every way to lay `mines` on a board, the `spared` cells left free. */
export function* everyLayout({ width, height, mines }, spared, cells = []) {
  const left = mines - cells.filter(Boolean).length;
  if (left < 0 || left > width * height - cells.length) return;
  if (cells.length === width * height) yield { width, height, cells: Uint8Array.from(cells) };
  else {
    for (const content of spared.includes(cells.length) ? [0] : [0, 1]) {
      yield* everyLayout({ width, height, mines }, spared, [...cells, content]);
    }
  }
}
