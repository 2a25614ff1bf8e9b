import { describe, expect, test } from "vitest";
import { mines } from "../../../../core/index.ts";
import { LAYOUT_ROWS, PRESETS } from "../../../../core/mines/board.ts";
import { dealGraded } from "../../../../core/mines/deal/graded.ts";
import { certaintiesOf } from "../../../../core/mines/odds/certain.ts";
import { parseRows } from "../../../../core/rows.ts";
import { hasSamples, sampleLines } from "../../../samples.ts";
import { around, byPairs, bySingles, obviousNeededLogic } from "./obvious-solver.ts";

/** The rounds as the rules word them, with the odds engine for the deep ones. */
function obviousGrade(rows, [row, column]) {
  const layout = parseRows(rows, LAYOUT_ROWS);
  const cells = [...layout.cells.keys()];
  const total = cells.filter((cell) => layout.cells[cell]).length;
  const known = new Set([row * layout.width + column]);
  const unknown = (among, content) =>
    among.filter((cell) => !known.has(cell) && layout.cells[cell] === content);
  const grade = { pairs: 0, deep: 0 };
  while (unknown(cells, 0).length > 0 && unknown(cells, 1).length > 0) {
    const open = cells.filter((cell) => known.has(cell) && !layout.cells[cell]);
    const clues = open
      .map((cell) => around(layout, cell).filter((near) => !known.has(near)))
      .filter((near) => near.length > 0)
      .map((near) => ({ cells: near, mines: unknown(near, 1).length }));
    let found = bySingles(clues).map(([cell]) => cell);
    if (found.length === 0) {
      found = byPairs(clues).map(([cell]) => cell);
      if (found.length > 0) grade.pairs++;
    }
    if (found.length === 0) {
      const shown = (cell) => around(layout, cell).filter((near) => layout.cells[near]).length;
      const position = {
        ...layout,
        cells: Uint8Array.from(cells, (cell) => (open.includes(cell) ? shown(cell) : 9)),
      };
      found = Object.values(certaintiesOf(position, total))
        .flat()
        .filter((cell) => !known.has(cell));
      grade.deep++;
    }
    if (found.length === 0) return null;
    for (const cell of found) known.add(cell);
  }
  return grade;
}

describe("grade", () => {
  test.skipIf(!hasSamples)("agrees with every public sample", () => {
    for (const { id, layout, start, grade } of sampleLines("mines/grades.jsonl")) {
      expect(mines.grade(layout, start), id).toEqual(grade);
    }
  });

  test("agrees with the rules played plainly, on small boards of every density", () => {
    const seen = new Set();
    for (let seed = 0; seed < 1200; seed++) {
      const [width, height] = [2 + (seed % 6), 3 + (seed % 5)];
      const count = 1 + (seed % Math.floor((width * height) / (seed % 4 ? 3 : 1.3)));
      const start = [seed % height, (seed >> 2) % width];
      const layout = mines.generate({ width, height, mines: count, start, seed: `${seed}`, deal: "opening" });
      const grade = mines.grade(layout, start);
      expect(grade, layout.join("/")).toEqual(obviousGrade(layout, start));
      seen.add(grade && Math.min(grade.deep, 2));
    }
    expect(seen).toEqual(new Set([null, 0, 1, 2]));
  });

  test.each([
    [["*.", ".."], [0, 0], /start \[0, 0\] is on a mine/],
    [["*.", ".."], [2, 0], /outside the 2×2 board/],
    [["*.", ".."], "a1", /\[row, column\]/],
    [["*.", "."], [0, 1], /ragged/],
  ])("%j from %j names its fault", (layout, start, message) => {
    expect(() => mines.grade(layout, start)).toThrow(message);
  });
});

describe("a graded deal", () => {
  test.each([
    ["beginner", 4, 2],
    ["intermediate", 8, 3],
    ["expert", 13, 5],
  ])("of %s meets each grade, from an opening", (preset, pairs, deep) => {
    for (const start of [
      [0, 0],
      [4, 5],
    ]) {
      const deal = (logic) => mines.generate({ ...PRESETS[preset], start, seed: `${start}`, logic });
      const layouts = ["gentle", "tricky", "fiendish"].map(deal);
      const [gentle, tricky, fiendish] = layouts.map((layout) => mines.grade(layout, start));
      expect(gentle).toEqual({ pairs: 0, deep: 0 });
      expect(tricky.deep).toBe(0);
      expect(tricky.pairs).toBeGreaterThanOrEqual(pairs);
      expect(fiendish.deep).toBeGreaterThanOrEqual(deep);
      expect(deal("tricky")).toEqual(layouts[1]);
      expect(deal("any")).toEqual(deal(undefined));
      for (const rows of layouts) {
        const layout = parseRows(rows, LAYOUT_ROWS);
        const cell = start[0] * layout.width + start[1];
        expect(layout.cells.filter(Boolean)).toHaveLength(PRESETS[preset].mines);
        expect([cell, ...around(layout, cell)].filter((near) => layout.cells[near])).toEqual([]);
      }
    }
  });

  test("that falls short says so, and is still free of guesses", () => {
    const size = { width: 4, height: 1, mines: 1 };
    const { layout, isMet } = dealGraded(size, 0, "short", "tricky");
    expect([isMet, obviousNeededLogic(layout, 0)]).toEqual([false, "singles"]);
    expect(() => mines.generate({ ...size, start: [0, 0], seed: "", logic: "tricky" })).toThrow(
      /No tricky layout was found for 4×1/,
    );
  });

  test.each([
    [{ logic: "easy" }, /logic must be one of "gentle", "any", "tricky", "fiendish", not "easy"/],
    [{ logic: "tricky", deal: "opening" }, /"opening" may need guesses/],
    [{ logic: "gentle", deal: "safe" }, /"safe" may need guesses/],
  ])("with %j names its fault", (options, message) => {
    expect(() => mines.generate({ ...PRESETS.beginner, start: [4, 4], seed: "", ...options })).toThrow(
      message,
    );
  });
});
