/** @module-tag release */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve } from "../../../core/drops/api.ts";
import { beamSearch } from "../../../core/drops/beam.ts";
import { ExactSearch } from "../../../core/drops/exact.ts";
import { shotsLeft } from "../../../core/drops/play-out.ts";
import { solveBoard } from "../../../core/drops/solve.ts";
import { seededRandom } from "../../../core/random.ts";
import { hasSamples, sampleLines } from "../../samples.ts";
import { after, anyBoard, boardOf, clears, drawBoard, plainPar, RULES, textOf } from "./boards.ts";

/** The exact search alone, with no beam to cover for it, must find par and nothing shorter. */
function expectExact(board, rules, par) {
  const search = new ExactSearch(board, rules, 1e8);
  if (par > 0) expect(search.within(board, par - 1), textOf(board)).toBeUndefined();
  const solution = search.within(board, par);
  expect(solution, textOf(board)).toHaveLength(par);
  expect(clears(board, rules, solution), textOf(board)).toBe(true);
}

describe.each(RULES)("under %s rules", (rules) => {
  test.skipIf(!hasSamples)("every sample's par is found and proven", () => {
    for (const { id, rows, par } of sampleLines(`drops/par-${rules}.jsonl`)) {
      const { solution, proven } = solve(rows, rules);
      expect({ id, par: solution.length, proven }).toEqual({ id, par, proven: true });
      const clicks = solution.map(([row, column]) => row * rows[0].length + column);
      expect(clears(boardOf(rows.join("/")), rules, clicks), id).toBe(true);
    }
  });

  test.each([
    [1, 1],
    [5, 1],
    [2, 3],
    [3, 2],
  ])("par matches breadth-first search on %i×%i boards", (width, height) => {
    const random = seededRandom(`small ${width}`);
    for (let round = 0; round < 12; round++) {
      const board = drawBoard(width, height, "01234", random);
      const par = plainPar(board, rules);
      expectExact(board, rules, par);
      expect(solveBoard(board, rules)).toMatchObject({ solution: { length: par }, proven: true });
    }
  });

  test("par matches breadth-first search on full boards, where droplets crowd and overtake", () => {
    const random = seededRandom("crowded");
    for (let round = 0; round < 120; round++) {
      const board = drawBoard(3 + random(3), 4, "00233444", random);
      const par = plainPar(board, rules, 3);
      if (par <= 3) expectExact(board, rules, par);
      else expect(new ExactSearch(board, rules, 1e8).within(board, 3), textOf(board)).toBeUndefined();
    }
  });

  test("on boards too deep for that, par is one more than the best par after any click", () => {
    const parOf = (board) => {
      const search = new ExactSearch(board, rules, 1e8);
      for (let allowed = 0; ; allowed++) if (search.within(board, allowed)) return allowed;
    };
    const random = seededRandom("deep");
    for (let round = 0; round < 40; round++) {
      const board = drawBoard(4 + random(2), 3, "0012234", random);
      const next = [...board.cells.keys()].map((cell) => parOf(after(board, rules, [cell])));
      expect(parOf(board), textOf(board)).toBe(1 + Math.min(...next));
    }
  });

  test("an empty board needs no click", () => {
    expect(solve(["00", "00"], rules)).toEqual({ solution: [], proven: true });
  });

  test("any board gets a real solution, however small the budget", () => {
    fc.assert(
      fc.property(anyBoard(12), (board) => {
        expect(clears(board, rules, solveBoard(board, rules, { budget: 20_000 }).solution)).toBe(true);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test("a search that runs out of budget says so, and reports its progress", () => {
    const board = drawBoard(12, 12, "0123", seededRandom("large"));
    const shares = [];
    const { solution, proven } = solveBoard(board, rules, {
      budget: 500_000,
      onProgress: (share) => shares.push(share),
    });
    expect(proven).toBe(false);
    expect(clears(board, rules, solution)).toBe(true);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeGreaterThan(0.5);
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  });

  test("a beam that is given shots returns only what they pay for", () => {
    const random = seededRandom("shots");
    const paid = Array.from({ length: 60 }, () => {
      const board = drawBoard(5, 5, "01234", random);
      const shots = 1 + random(8);
      const solution = beamSearch(board, rules, 8, shots);
      return solution && clears(board, rules, solution) && shotsLeft(board, rules, solution, shots) >= 0;
    });
    expect(new Set(paid)).toEqual(new Set([true, undefined]));
  });
});

test("a droplet still crosses a cell in which the search has tried a new drop", () => {
  expectExact(boardOf("41022/32013/10124"), "flight", 11);
});

test("some boards need a click on an empty cell", () => {
  const board = boardOf("2013/3304/4424/4403");
  const { solution } = solveBoard(board, "instant");
  expect(solution).toHaveLength(2);
  expect(board.cells[solution[0]]).toBe(0);
});

test("a known solution stands until it is beaten, and a false one is ignored", () => {
  const board = boardOf("2013/3304/4424/4403");
  const known = solveBoard(board, "instant").solution;
  expect(solveBoard(board, "instant", { budget: 0 }).solution.length).toBeGreaterThan(2);
  expect(solveBoard(board, "instant", { budget: 0, known }).solution).toEqual(known);
  expect(solveBoard(board, "instant", { known: [0] }).solution).toHaveLength(2);
  expect(solveBoard(board, "instant", { known: [99] }).solution).toHaveLength(2);
});
