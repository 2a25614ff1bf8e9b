import { describe, expect, test } from "vitest";
import { click, deal, solve } from "../../../core/drops/api.ts";

describe.each([
  ["click", (board, rules) => click(board, [0, 0], rules)],
  ["solve", solve],
])("%s names the fault in", (_, call) => {
  test.each([
    ["ragged rows", ["123", "12"], /ragged/],
    ["a digit above 4", ["125"], /"5" at row 0, column 2/],
    ["a row of 13", ["1".repeat(13)], /at most 12/],
    ["a column of 13", Array(13).fill("1"), /at most 12/],
    ["no rows", [], /empty/],
    ["a bare string", "123", /array of strings/],
  ])("%s", (_, board, message) => {
    expect(() => call(board, "instant")).toThrow(message);
  });

  test.each(["classic", "toString", undefined])("the rules %s", (rules) => {
    expect(() => call(["1"], rules)).toThrow(/Unknown rules .*"instant" or "flight"/);
  });
});

test.each([
  [[0, 2], /outside/],
  [[-1, 0], /outside/],
  [[0.5, 0], /whole numbers/],
  [undefined, /\[row, column\]/],
])("click refuses the cell %j", (cell, message) => {
  expect(() => click(["12"], cell, "flight")).toThrow(message);
});

const options = { rules: "flight", difficulty: "normal", level: 1, shots: 10, seed: "a" };

test.each([
  ["rules", "quick"],
  ["difficulty", "Hard"],
  ["level", 0],
  ["level", 1.5],
  ["level", "2"],
  ["shots", 0],
  ["shots", Number.NaN],
  ["shots", undefined],
  ["seed", 7],
])("deal refuses %s of %s", (name, value) => {
  expect(() => deal({ ...options, [name]: value })).toThrow(new RegExp(`${name} .*${value}`));
});

test("deal asks for its options", () => {
  expect(() => deal()).toThrow(/options/);
});

test("solve and deal give rows and cells that click can play", () => {
  const play = (board, cells) => cells.reduce((rows, cell) => click(rows, cell, "flight").board, board);
  const { board, solution } = deal(options);
  expect(play(board, solution)).toEqual(Array(6).fill("000000"));
  expect(solve(["000", "003"], "flight")).toEqual({ solution: Array(2).fill([1, 2]), proven: true });
});
