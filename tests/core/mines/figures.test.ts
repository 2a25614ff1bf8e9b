import { expect, test } from "vitest";
import { mines } from "../../../core/index.ts";
import { LAYOUT_ROWS, PRESETS } from "../../../core/mines/board.ts";
import { scatter } from "../../../core/mines/deal/scatter.ts";
import { averageOf, figuresOf, islandsOf } from "../../../core/mines/figures.ts";
import { minesRules } from "../../../core/mines/game.ts";
import { laidSetup } from "../../../core/mines/setup.ts";
import { ziniOf } from "../../../core/mines/zini.ts";
import { seededRandom } from "../../../core/random.ts";
import { logEntry, stateOf } from "../../../core/record.ts";
import { parseRows } from "../../../core/rows.ts";
import { hasSamples, sampleLines } from "../../samples.ts";
import { slowZini } from "./slow-zini.ts";

test.skipIf(!hasSamples)("every sample layout gives its 3BV, openings, islands and ZiNi", () => {
  for (const { layout, ...expected } of sampleLines("mines/clicks.jsonl")) {
    const islands = islandsOf(parseRows(layout, LAYOUT_ROWS));
    expect({ id: expected.id, ...mines.metrics(layout), islands, zini: mines.zini(layout) }).toEqual(
      expected,
    );
  }
});

test("ZiNi is that of the slow and obvious player, on any shape and density", () => {
  const random = seededRandom("zini");
  for (let round = 0; round < 300; round++) {
    const [width, height] = [1 + random(11), 2 + random(9)];
    const size = { width, height, mines: 1 + random(Math.ceil((width * height - 1) / (round % 4 ? 4 : 1))) };
    const layout = scatter(size, 0, "safe", random);
    expect(ziniOf(layout)).toBe(slowZini(layout));
  }
});

test("zini names what is wrong with a layout", () => {
  expect(() => mines.zini(["*.", "."])).toThrow(/row/i);
});

function figures(layout, moves, timeMs) {
  const log = moves.map(([kind, cell]) => logEntry({ kind, cell, at: 0 })).join("");
  const record = { setup: { ...laidSetup(layout), flagWin: false }, log };
  return figuresOf(record, stateOf(minesRules, record), timeMs);
}

test("a lost game has the figures of the part that was done, and a projected time", () => {
  const layout = parseRows(["...*.*.*."], LAYOUT_ROWS);
  const moves = [
    ["open", 0],
    ["flag", 3],
    ["chord", 2],
    ["open", 4],
    ["open", 5],
  ];
  expect(figures(layout, moves, 4000)).toMatchObject({
    ...{ bbbv: 4, solved: 2, openings: 1, islands: 3, left: 3, right: 1, chords: 1 },
    ...{ rate: 0.5, efficiency: 0.4, rqp: 8, projectedMs: 8000 },
  });
});

test("STNB is given for Intermediate and Expert, and not for a 9×9 board", () => {
  for (const [preset, factor] of [["beginner"], ["intermediate", 162], ["expert", 435]]) {
    const layout = scatter(PRESETS[preset], 0, "opening", seededRandom(preset));
    const { stnb, bbbv } = figures(layout, [["open", 0]], 2000);
    if (factor) expect(stnb).toBeCloseTo((factor / 2 ** 1.7) * Math.sqrt(1 / bbbv));
    else expect(stnb).toBeUndefined();
  }
});

test("a game won by its first click has no rate", () => {
  const { rate, projectedMs, efficiency } = figures(parseRows(["..*"], LAYOUT_ROWS), [["open", 0]], 0);
  expect([rate, projectedMs, efficiency]).toEqual([undefined, undefined, 1]);
});

test("an average drops the best and the worst twentieth, rounded up, of the latest times", () => {
  expect(averageOf([9, 1, 100, 3, 6, 1000], 5)).toBe(6);
  expect(averageOf([1, 2, 3, 4], 5)).toBeUndefined();
  expect(averageOf([...Array(5).fill(0), ...Array(90).fill(7), ...Array(5).fill(999)], 100)).toBe(7);
});
