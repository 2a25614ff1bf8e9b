import { expect, test } from "vitest";
import { reviewLevel } from "../../../core/drops/review.ts";
import { seededRandom } from "../../../core/random.ts";
import { after, boardOf, clears, drawBoard, plainPar, RULES } from "./boards.ts";

test("a level cleared at par has no slip", () => {
  expect(reviewLevel(boardOf("434"), "instant", [1, 1])).toEqual({ par: 2, proven: true, solution: [1, 1] });
});

test("a wasted click lets par slip", () => {
  expect(reviewLevel(boardOf("20"), "instant", [0, 1, 0, 0, 1, 1, 1]).slip).toEqual({
    index: 1,
    better: 0,
    solution: [0, 0],
    proven: true,
  });
});

test("an unfinished level that is still on course has no slip", () => {
  expect(reviewLevel(boardOf("1"), "flight", [0, 0])).toEqual({
    par: 4,
    proven: true,
    solution: [0, 0, 0, 0],
  });
});

test.each(RULES)("under %s rules, the slip is where breadth-first search puts it", (rules) => {
  const random = seededRandom("review");
  const slips = new Set();
  for (let round = 0; round < 25; round++) {
    const board = drawBoard(3, 2, "0123344", random);
    const clicks = Array.from({ length: 5 }, () => random(6));
    const par = plainPar(board, rules);
    const index = clicks.findIndex(
      (_, last) =>
        last < par && last + 1 + plainPar(after(board, rules, clicks.slice(0, last + 1)), rules) > par,
    );
    const { slip, ...review } = reviewLevel(board, rules, clicks);
    expect(review).toMatchObject({ par, proven: true });
    expect(slip?.index ?? -1).toBe(index);
    slips.add(index);
    if (!slip) continue;
    expect(slip).toMatchObject({ proven: true, better: slip.solution[0], solution: { length: par - index } });
    expect(clears(board, rules, [...clicks.slice(0, index), ...slip.solution])).toBe(true);
  }
  expect(slips.size).toBeGreaterThan(2);
});
