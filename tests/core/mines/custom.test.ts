import { expect, test } from "vitest";
import { readSize } from "../../../core/mines/custom.ts";

const read = (width, height, mines) => readSize({ width, height, mines });

test("full-width digits and stray spaces are understood", () => {
  expect(read("１２", " 8\u3000", "2 0").size).toEqual({ width: 12, height: 8, mines: 20 });
});

test.each(["0", "5000", "ten", "2.5", "-3", "1e1", ""])("a side of %j is refused with its range", (side) => {
  expect(read(side, "9", "10")).toEqual({ faults: { width: { min: 1, max: 100 } } });
});

test("a board keeps one safe cell", () => {
  expect(read("5", "5", "99").faults).toEqual({ mines: { min: 1, max: 24 } });
  expect(read("3", "3", "8").size).toEqual({ width: 3, height: 3, mines: 8 });
  expect(read("1", "1", "1").faults).toEqual({ height: { min: 2, max: 100 } });
});
