import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { click } from "../../../core/drops/api.ts";
import { shotsAfter } from "../../../core/drops/board.ts";
import { cascade, DIRECTIONS } from "../../../core/drops/cascade.ts";
import { burster } from "../../../core/drops/settle.ts";
import { hasSamples, sampleLines } from "../../samples.ts";
import { after, anyBoard, boardOf, RULES, textOf } from "./boards.ts";

const sum = (cells) => cells.reduce((total, water) => total + water, 0);

function forAnyClick(check) {
  fc.assert(
    fc.property(anyBoard(12), fc.nat(), (board, pick) => check(board, pick % board.cells.length)),
    { seed: 1, numRuns: 300 },
  );
}

describe.each(RULES)("under %s rules", (rules) => {
  test.skipIf(!hasSamples)("every sample cascade is matched", () => {
    const samples = sampleLines(`drops/cascades-${rules}.jsonl`);
    expect(samples.length).toBeGreaterThan(0);
    for (const { id, rows, click: cell, after, bursts } of samples) {
      expect(click(rows, cell, rules), id).toEqual({ board: after, bursts });
    }
  });

  test("a click adds a unit, to an empty cell too", () => {
    expect(click(["03"], [0, 1], rules)).toEqual({ board: ["04"], bursts: 0 });
    expect(click(["03"], [0, 0], rules)).toEqual({ board: ["13"], bursts: 0 });
  });

  test("a burst sends a droplet each way, and none along a diagonal", () => {
    expect(click(["111", "141", "111"], [1, 1], rules)).toEqual({ board: ["121", "202", "121"], bursts: 1 });
  });

  test("a droplet crosses empty cells to the first drop", () => {
    expect(click(["40021"], [0, 0], rules).board).toEqual(["00031"]);
  });

  test("a droplet is lost at the edge, and does not wrap into the next row", () => {
    expect(click(["004", "100"], [0, 2], rules).board).toEqual(["000", "100"]);
  });

  test("a board of fours goes in one click, wherever that is", () => {
    forAnyClick((board, cell) => {
      const fours = { ...board, cells: board.cells.map(() => 4) };
      expect(cascade(fours, cell, rules).bursts).toBe(board.cells.length);
    });
  });

  test("a cascade leaves its input alone, and settles with no drop above four and no water gained", () => {
    forAnyClick((board, cell) => {
      const before = textOf(board);
      const { board: settled, bursts } = cascade(board, cell, rules);
      expect(textOf(board)).toBe(before);
      expect(Math.max(...settled.cells)).toBeLessThan(5);
      expect(sum(settled.cells)).toBeLessThanOrEqual(sum(board.cells) + 1 - bursts);
    });
  });

  test("the events alone rebuild the board, and each droplet ends on a swell or just over the edge", () => {
    forAnyClick((board, cell) => {
      const { board: settled, bursts, events } = cascade(board, cell, rules);
      const cells = board.cells.slice();
      const landings = [`${cell} at 0`];
      for (const event of events) {
        if (event.kind === "swell") expect(++cells[event.cell]).toBe(event.water);
        if (event.kind === "burst") cells[event.cell] = 0;
        if (event.kind !== "droplet") continue;
        const [down, right] = DIRECTIONS[event.direction];
        const row = Math.floor(event.cell / board.width) + down * event.path.length;
        const column = (event.cell % board.width) + right * event.path.length;
        const beyond = Math.max(-row, -column, row + 1 - board.height, column + 1 - board.width);
        expect(beyond).toBeLessThanOrEqual(1);
        expect(event.path.at(-1)).toBe(beyond < 1 ? row * board.width + column : -1);
        if (beyond < 1) landings.push(`${row * board.width + column} at ${event.tick + event.path.length}`);
      }
      const swells = events.filter(({ kind }) => kind === "swell");
      expect(cells).toEqual(settled.cells);
      expect(swells.map((swell) => `${swell.cell} at ${swell.tick}`).sort()).toEqual(landings.sort());
      expect(events.filter(({ kind }) => kind === "droplet")).toHaveLength(4 * bursts);
    });
  });

  test("the searches' quick cascade agrees with this one", () => {
    forAnyClick((board, cell) => {
      const brimming = after(board, rules, Array(4 - board.cells[cell]).fill(cell));
      const slow = cascade(brimming, cell, rules);
      const water = board.cells.slice();
      expect(burster(board, rules)(water, cell)).toBe(slow.bursts);
      expect(water).toEqual(slow.board.cells);
    });
  });
});

test("droplets that arrive together are all absorbed, but in turn the second passes the burst drop", () => {
  expect(click(["440", "441"], [0, 0], "flight")).toEqual({ board: ["000", "002"], bursts: 4 });
  expect(click(["440", "441", "010"], [0, 0], "flight").board).toEqual(["000", "002", "020"]);
  expect(sum(cascade(boardOf("440/441/010"), 0, "instant").board.cells)).toBe(5);
});

test("only Classic pays for a chain: a shot for every full three bursts, up to twenty", () => {
  expect(shotsAfter("instant", 30, 25)).toBe(29);
  expect([2, 3, 5, 6].map((bursts) => shotsAfter("flight", 1, bursts))).toEqual([0, 1, 1, 2]);
  expect(shotsAfter("flight", 19, 36)).toBe(20);
});
