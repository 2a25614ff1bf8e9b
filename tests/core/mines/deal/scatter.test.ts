import { expect, test } from "vitest";
import { scatter } from "../../../../core/mines/deal/scatter.ts";
import { seededRandom } from "../../../../core/random.ts";
import { expectEven } from "./evenness.ts";
import { everyLayout } from "./obvious-solver.ts";

const size = { width: 4, height: 3, mines: 3 };

test("a Safe deal is drawn evenly from the layouts that spare the start", () => {
  const random = seededRandom("safe");
  expectEven([...everyLayout(size, [5])], () => scatter(size, 5, "safe", random));
});

test("an Opening deal is drawn evenly from the layouts that spare its neighbours too", () => {
  const random = seededRandom("opening");
  expectEven([...everyLayout(size, [0, 1, 4, 5])], () => scatter(size, 0, "opening", random));
});

test("an Opening deal fills the board to the last free cell", () => {
  const { cells } = scatter(size, 5, "opening", seededRandom("full"));
  expect(cells.join("")).toBe("000100010001");
});

test("an Opening deal acts as Safe where the mines leave no room", () => {
  const crowded = { ...size, mines: 4 };
  const deal = (kind) => scatter(crowded, 5, kind, seededRandom("crowded"));
  expect(deal("opening")).toEqual(deal("safe"));
});
