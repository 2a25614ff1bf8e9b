import { expect, test } from "vitest";
import { LAYOUT_ROWS, PRESETS } from "../../../../core/mines/board.ts";
import { Alternatives } from "../../../../core/mines/deal/alternatives.ts";
import { clearByLogic } from "../../../../core/mines/deal/clear.ts";
import { Field } from "../../../../core/mines/deal/field.ts";
import { scatter } from "../../../../core/mines/deal/scatter.ts";
import { neededLogicOf } from "../../../../core/mines/deal/solver.ts";
import { seededRandom } from "../../../../core/random.ts";
import { parseRows } from "../../../../core/rows.ts";
import { everyLayout, obviousNeededLogic } from "./obvious-solver.ts";

const fromCorner = (...rows) => neededLogicOf(parseRows(rows, LAYOUT_ROWS), 0);

test("a 1-2-1 needs two numbers together", () => {
  expect(fromCorner("...", "...", "*.*")).toBe("pairs");
});

test("a mine in either of two cells is a guess", () => {
  expect(fromCorner("..*", "...")).toBe("guess");
});

test("the count of mines clears the cells behind a wall, unless a mine is among them", () => {
  expect(fromCorner("..*..")).toBe("singles");
  expect(fromCorner("..*.*")).toBe("guess");
});

test.each([
  [{ width: 4, height: 4, mines: 3 }, 0],
  [{ width: 4, height: 4, mines: 4 }, 5],
  [{ width: 5, height: 3, mines: 5 }, 1],
  [{ width: 9, height: 1, mines: 3 }, 4],
])("agrees with the obvious solver on every layout of %o from cell %i", (size, start) => {
  for (const layout of everyLayout(size, [start])) {
    expect(neededLogicOf(layout, start), layout.cells.join("")).toBe(obviousNeededLogic(layout, start));
  }
});

function* randomBoards(size, count) {
  const random = seededRandom(JSON.stringify(size));
  for (let round = 0; round < count; round++) {
    const start = random(size.width * size.height);
    yield { layout: scatter(size, start, "opening", random), start };
  }
}

test.each([
  [{ width: 6, height: 5, mines: 8 }, 1500],
  [{ width: 8, height: 8, mines: 14 }, 500],
  [PRESETS.expert, 40],
])("agrees with the obvious solver on random boards of %o", (size, count) => {
  const met = new Set();
  for (const { layout, start } of randomBoards(size, count)) {
    const needs = obviousNeededLogic(layout, start);
    expect(neededLogicOf(layout, start), `${layout.cells.join("")} from ${start}`).toBe(needs);
    met.add(needs);
  }
  expect([...met]).toEqual(expect.arrayContaining(["pairs", "cases", "guess"]));
});

test.each([0, 5])("the odds engine gives the same verdicts when the search has only %i steps", (budget) => {
  const field = new Field(PRESETS.expert);
  const alternatives = new Alternatives(field);
  for (const { layout, start } of randomBoards(PRESETS.expert, 1000)) {
    field.removeMines();
    for (const [cell, mine] of layout.cells.entries()) if (mine) field.toggleMine(field.spots[cell]);
    field.begin(start);
    expect(clearByLogic(field, alternatives, budget)).toBe(neededLogicOf(layout, start) !== "guess");
  }
});
