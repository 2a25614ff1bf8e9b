import { describe, expect, test } from "vitest";
import { click, deal, solve } from "../../../core/drops/api.ts";
import { beamSearch } from "../../../core/drops/beam.ts";
import { cascade } from "../../../core/drops/cascade.ts";
import { ExactSearch } from "../../../core/drops/exact.ts";
import { nextClick } from "../../../core/drops/hint.ts";
import { lowerBoundFor } from "../../../core/drops/piece-lines.ts";
import { clicksToBurst, isTarget } from "../../../core/drops/pieces.ts";
import { reviewLevel } from "../../../core/drops/review.ts";
import { burster } from "../../../core/drops/settle.ts";
import { solveBoard } from "../../../core/drops/solve.ts";
import { seededRandom } from "../../../core/random.ts";
import { hasSamples, sampleLines } from "../../samples.ts";
import { after, boardOf, clears, drawBoard, plainPar, textOf } from "./boards.ts";

const play = (rows, cell) => click(rows, cell, "flight");

describe("the rules", () => {
  test.skipIf(!hasSamples)("every sample cascade is matched", () => {
    const samples = sampleLines("drops/cascades-pieces.jsonl");
    expect(samples.length).toBeGreaterThan(0);
    for (const { id, rows, click: cell, after, bursts } of samples) {
      expect(play(rows, cell), id).toEqual({ board: after, bursts });
    }
  });

  test("a stone stops a droplet", () => {
    expect(play(["14#1"], [0, 1])).toEqual({ board: ["20#1"], bursts: 1 });
  });

  test("a mirror turns a droplet as it would light", () => {
    expect(play(["01", "4R", "01"], [1, 0]).board).toEqual(["02", "0R", "01"]);
    expect(play(["01", "4F", "01"], [1, 0]).board).toEqual(["01", "0F", "02"]);
  });

  test("a mine splashes the drops among its eight neighbours, and counts as a burst", () => {
    expect(play(["1#21", "0*R1", "3011"], [1, 1])).toEqual({ board: ["2#31", "00R1", "4021"], bursts: 1 });
  });

  test("a mine absorbs the droplet that sets it off, and sets off a mine beside it", () => {
    expect(play(["40*01"], [0, 0])).toEqual({ board: ["00001"], bursts: 2 });
    expect(play(["*0", "0*", "10"], [0, 0])).toEqual({ board: ["00", "00", "20"], bursts: 2 });
  });

  test("a droplet that comes back to its own cell is lost, so a ring of mirrors ends", () => {
    expect(play(["R4F", "F0R"], [0, 1])).toEqual({ board: ["R0F", "F0R"], bursts: 1 });
    expect(play(["0RF", "04R", "010"], [1, 1]).board).toEqual(["0RF", "00R", "020"]);
  });

  test("the searches' quick cascade agrees with the rules", () => {
    const random = seededRandom("quick pieces");
    for (let round = 0; round < 400; round++) {
      const board = drawBoard(1 + random(12), 1 + random(12), round % 2 ? "0334445678" : "0047878", random);
      const cell = board.cells.findIndex(isTarget);
      if (cell < 0) continue;
      const brimming = after(board, "flight", Array(clicksToBurst(board.cells[cell]) - 1).fill(cell));
      const slow = cascade(brimming, cell, "flight");
      const water = board.cells.slice();
      expect(burster(board, "flight")(water, cell), textOf(board)).toBe(slow.bursts);
      expect(water).toEqual(slow.board.cells);
    }
  });
});

describe("bad input is named", () => {
  test.each([
    ["#", /stone at row 0, column 1.*"flight"/],
    ["R", /mirror at row 0, column 1.*"flight"/],
    ["*", /mine at row 0, column 1.*"flight"/],
  ])("%s under the instant rules", (piece, message) => {
    expect(() => click([`1${piece}`], [0, 0], "instant")).toThrow(message);
    expect(() => solve([`1${piece}`], "instant")).toThrow(message);
  });

  test("a click on a stone or a mirror", () => {
    expect(() => play(["1#F"], [0, 1])).toThrow(/\[0, 1\] holds a stone/);
    expect(() => play(["1#F"], [0, 2])).toThrow(/\[0, 2\] holds a mirror/);
  });

  test("a journey under the instant rules", () => {
    const options = { rules: "instant", difficulty: "journey", level: 1, shots: 10, seed: "a" };
    expect(() => deal(options)).toThrow(/"journey".*"flight"/);
  });
});

describe("par", () => {
  /** The exact search alone, with no beam to cover for it. */
  function expectExact(board, par) {
    const search = new ExactSearch(board, "flight", 1e8);
    if (par > 0) expect(search.within(board, par - 1), textOf(board)).toBeUndefined();
    const solution = search.within(board, par);
    expect(solution, textOf(board)).toHaveLength(par);
    expect(clears(board, "flight", solution), textOf(board)).toBe(true);
  }

  test.skipIf(!hasSamples)("every sample's par is found and proven", () => {
    for (const { id, rows, par } of sampleLines("drops/par-pieces.jsonl")) {
      const { solution, proven } = solve(rows, "flight");
      expect({ id, par: solution.length, proven }).toEqual({ id, par, proven: true });
      expect(solution.reduce((board, cell) => play(board, cell).board, rows).join("")).not.toMatch(/[1-4*]/);
    }
  });

  test("it matches breadth-first search on small boards", () => {
    const random = seededRandom("small pieces");
    for (let round = 0; round < 60; round++) {
      const board = drawBoard(3, 2, "012345678", random);
      expectExact(board, plainPar(board, "flight"));
    }
  });

  test.each(["002334445678", "00344778878", "00123455"])("it matches on crowded boards of %s", (values) => {
    const random = seededRandom(values);
    for (let round = 0; round < 60; round++) {
      const board = drawBoard(3 + random(2), 4, values, random);
      const par = plainPar(board, "flight", 3);
      if (par <= 3) expectExact(board, par);
      else expect(new ExactSearch(board, "flight", 1e8).within(board, 3), textOf(board)).toBeUndefined();
    }
  });

  test("on deeper boards, it is one more than the best par after any click", () => {
    const parOf = (board) => {
      const search = new ExactSearch(board, "flight", 1e8);
      for (let allowed = 0; ; allowed++) if (search.within(board, allowed)) return allowed;
    };
    const random = seededRandom("deep pieces");
    for (let round = 0; round < 40; round++) {
      const board = drawBoard(4, 3, "00122345678", random);
      const next = [...board.cells.keys()].map((cell) => parOf(after(board, "flight", [cell])));
      const par = parOf(board);
      expect(par, textOf(board)).toBe(1 + Math.min(...next));
      expect(lowerBoundFor(board)(board.cells)).toBeLessThanOrEqual(beamSearch(board, "flight", 8).length);
    }
  });

  test("any board gets a real solution, however small the budget", () => {
    const random = seededRandom("large pieces");
    for (const values of ["012345678", "0007878783", "5550", "663"]) {
      const board = drawBoard(12, 12, values, random);
      expect(clears(board, "flight", solveBoard(board, "flight", { budget: 50_000 }).solution)).toBe(true);
    }
  });
});

test("a hint and a review take pieces into account", () => {
  const board = boardOf("404/0*0/4#4");
  expect(nextClick(board, "flight", 1)).toMatchObject({ solution: { length: 1 }, affordable: true });
  expect(reviewLevel(board, "flight", [1, 4]).slip).toMatchObject({ index: 0, proven: true });
});
