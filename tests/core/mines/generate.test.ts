import { expect, test } from "vitest";
import { LAYOUT_ROWS } from "../../../core/mines/board.ts";
import { generate, metrics } from "../../../core/mines/generate.ts";
import { parseRows } from "../../../core/rows.ts";
import { hasSamples, sampleLines } from "../../samples.ts";
import { obviousNeededLogic } from "./deal/obvious-solver.ts";

const expert = { width: 30, height: 16, mines: 99, start: [2, 20], seed: "a" };

test.each(["no-guess", "opening", "safe"])("the %s deal gives rows that the seed decides", (deal) => {
  const rows = generate({ ...expert, deal });
  expect(rows).toEqual(Array(16).fill(expect.stringMatching(/^[.*]{30}$/)));
  expect(rows.join("").replaceAll(".", "").length).toBe(99);
  expect(rows[2][20]).toBe(".");
  expect(generate({ ...expert, deal, seed: "b" })).not.toEqual(rows);
  expect(generate({ ...expert, deal })).toEqual(rows);
});

test("the deal is no-guess unless another is named", () => {
  const rows = generate(expert);
  expect(rows).toEqual(generate({ ...expert, deal: "no-guess" }));
  expect(obviousNeededLogic(parseRows(rows, LAYOUT_ROWS), 2 * 30 + 20)).not.toBe("guess");
});

test("the start is a row, then a column", () => {
  const rows = generate({ width: 4, height: 3, mines: 8, start: [0, 3], seed: "", deal: "opening" });
  expect(rows).toEqual(["**..", "**..", "****"]);
});

test.each([
  [{ width: 0 }, "width must be a whole number from 1 to 100, not 0"],
  [{ width: 101 }, "width must be a whole number from 1 to 100, not 101"],
  [{ width: "30" }, 'width must be a whole number from 1 to 100, not "30"'],
  [{ height: 2.5 }, "height must be a whole number from 1 to 100, not 2.5"],
  [{ height: undefined }, "height must be a whole number from 1 to 100, not undefined"],
  [{ mines: 0 }, "mines on a 30×16 board must be a whole number from 1 to 479, not 0"],
  [{ mines: 480 }, "from 1 to 479, not 480"],
  [{ mines: Number.NaN }, "from 1 to 479, not NaN"],
  [{ width: 1, height: 1, mines: 1 }, "no room for both a mine and a safe cell"],
  [{ start: [16, 0] }, "start [16, 0] is outside the 30×16 board"],
  [{ start: [0, -1] }, "start [0, -1] is outside"],
  [{ start: [0.5, 1] }, "start must be [row, column]"],
  [{ start: undefined }, "start must be [row, column]"],
  [{ seed: 7 }, "seed must be a string, not 7"],
  [{ seed: {} }, "seed must be a string, not a value of type object"],
  [{ deal: "fair" }, 'deal must be one of "no-guess", "opening", "safe", not "fair"'],
  [{ mines: 475 }, /No no-guess layout was found for 30×16 with 475 mines.*Opening deal/],
])("generate refuses %o", (change, message) => {
  expect(() => generate({ ...expert, ...change })).toThrow(message);
});

test.each([undefined, null, "expert"])("generate refuses %o as its options", (options) => {
  expect(() => generate(options)).toThrow("options must be an object");
});

test("3BV counts each opening, and each number that no opening reaches", () => {
  expect(metrics(["..*.*.."])).toEqual({ bbbv: 3, openings: 2 });
  expect(metrics(["**"])).toEqual({ bbbv: 0, openings: 0 });
});

test.each([
  [["..", "."], "ragged"],
  [[".x"], 'unknown character "x"'],
  [[], "empty"],
  ["..*", "array of strings"],
])("metrics refuses %j", (rows, message) => {
  expect(() => metrics(rows)).toThrow(message);
});

test.skipIf(!hasSamples)("metrics match every sample", () => {
  const samples = sampleLines("mines/metrics.jsonl");
  expect(samples.length).toBeGreaterThan(0);
  for (const { id, rows, bbbv, openings } of samples) expect(metrics(rows), id).toEqual({ bbbv, openings });
});
