import fc from "fast-check";
import { BOARD_ROWS } from "../../../core/drops/board.ts";
import { cascade } from "../../../core/drops/cascade.ts";
import { isCleared } from "../../../core/drops/play-out.ts";
import { formatRows, parseRows } from "../../../core/rows.ts";

export const RULES = ["instant", "flight"];

/** A board from rows joined by "/". */
export const boardOf = (text) => parseRows(text.split("/"), BOARD_ROWS);
export const textOf = (board) => formatRows(board, BOARD_ROWS.alphabet).join("/");

export const anyBoard = (maxSide) =>
  fc
    .tuple(fc.integer({ min: 1, max: maxSide }), fc.integer({ min: 1, max: maxSide }))
    .chain(([width, height]) =>
      fc
        .array(fc.constantFrom(4, 3, 0, 2, 1), { minLength: width * height, maxLength: width * height })
        .map((cells) => ({ width, height, cells: Uint8Array.from(cells) })),
    );

export const drawBoard = (width, height, values, random) => ({
  width,
  height,
  cells: Uint8Array.from({ length: width * height }, () => Number(values[random(values.length)])),
});

export const after = (board, rules, clicks) =>
  clicks.reduce((before, cell) => cascade(before, cell, rules).board, board);

export const clears = (board, rules, clicks) => isCleared(after(board, rules, clicks));

/** Par by plain breadth-first search over every click, or Infinity if it is more than `depth`. */
export function plainPar(board, rules, depth = Infinity) {
  const seen = new Set([board.cells.join("")]);
  let frontier = [board];
  for (let clicks = 0; ; clicks++) {
    if (frontier.some(isCleared)) return clicks;
    if (clicks === depth) return Infinity;
    const next = [];
    for (const before of frontier) {
      for (const cell of before.cells.keys()) {
        const reached = cascade(before, cell, rules).board;
        const key = reached.cells.join("");
        if (!seen.has(key)) next.push(reached);
        seen.add(key);
      }
    }
    frontier = next;
  }
}
