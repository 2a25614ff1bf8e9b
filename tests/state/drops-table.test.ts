import { expect, test } from "vitest";
import { waterOf } from "../../core/drops/game.ts";
import { PUZZLES } from "../../core/drops/puzzles.ts";
import { askHint } from "../../state/drops/hints.ts";
import { progressionOf } from "../../state/drops/progression.ts";
import { puzzleOptions } from "../../state/drops/puzzles.ts";
import { dropsOptions } from "../../state/drops/slots.ts";
import { createDropsTable } from "../../state/drops/table.ts";
import { createDevice, settled } from "./device.ts";

const SLOT = "drops/instant/easy";

async function open(device, options) {
  const page = device.page();
  const table = createDropsTable(page, typeof options === "string" ? dropsOptions(page, options) : options);
  await settled();
  return { ...table, ...progressionOf(table, page), hint: () => askHint(table, page.solver) };
}

async function clear(table) {
  for (const cell of table.record.value.setup.solution) table.drop(cell);
  table.lookAhead();
  await settled();
}

test("the next level is dealt ahead, and no click reaches it until it begins", async () => {
  const table = await open(createDevice(), SLOT);
  await clear(table);
  const { shots, score, clicks } = table.state.value;
  const { water } = table.upcoming.value;
  table.drop(0);
  table.nextLevel();
  expect(waterOf(table.state.value)).toBe(water);
  expect(table.record.value.setup.run).toMatchObject({ level: 2, shots, score });
  expect(table.cleared.value.state.clicks).toBe(clicks);
  expect(table.cleared.value.record.setup.proven).toBe(true);
});

test("a page that opens on a cleared level writes nothing, and deals the same next level when asked", async () => {
  const device = createDevice();
  const first = await open(device, SLOT);
  await clear(first);
  first.dispose();
  const { writes } = device;
  const second = await open(device, SLOT);
  expect([second.state.value.status, second.upcoming.value, device.writes]).toEqual([
    "won",
    undefined,
    writes,
  ]);
  second.lookAhead();
  await settled();
  expect(second.upcoming.value).toEqual(first.upcoming.value);
});

test("two pages that go on from one level begin the next once", async () => {
  const device = createDevice();
  const [one, other] = [await open(device, SLOT), await open(device, SLOT)];
  await clear(one);
  other.lookAhead();
  await settled();
  one.nextLevel();
  one.drop(0);
  other.nextLevel();
  expect(other.state.value.clicks).toBe(1);
  expect(device.results.map(({ outcome }) => outcome)).toEqual(["won"]);
});

test("help on one level marks the rest of the run, but not the next run", async () => {
  const device = createDevice();
  const table = await open(device, SLOT);
  await table.hint();
  await clear(table);
  table.nextLevel();
  await clear(table);
  table.newGame();
  await settled();
  await clear(table);
  expect(device.results.map(({ level, assisted }) => [level, assisted])).toEqual([
    [1, true],
    [2, true],
    [1, false],
  ]);
});

test("a hint that comes after the board has changed is dropped, and costs nothing", async () => {
  const table = await open(createDevice(), SLOT);
  const hint = table.hint();
  table.drop(0);
  expect([await hint, table.record.value.assists]).toEqual([undefined, []]);
});

test("a puzzle starts again on its own board, free of the hints taken", async () => {
  const device = createDevice();
  const table = await open(device, puzzleOptions(PUZZLES[1]));
  await table.hint();
  await clear(table);
  table.newGame();
  await clear(table);
  expect(device.results.map(({ puzzle, stars }) => [puzzle, stars])).toEqual([
    [PUZZLES[1].id, 2],
    [PUZZLES[1].id, 3],
  ]);
});

test("a daily is the day's own board, with proven par", async () => {
  const device = createDevice();
  const table = await open(device, "drops/daily/2024-10-04");
  await clear(table);
  expect(device.results).toMatchObject([{ mode: "daily", stars: 3, daily: { day: 20000, late: false } }]);
});

test("a new run asked for on a cleared level is not overtaken by the next level", async () => {
  const table = await open(createDevice(), SLOT);
  await clear(table);
  table.newGame();
  table.nextLevel();
  await settled();
  expect([table.record.value.setup.run.level, table.cleared.value]).toEqual([1, undefined]);
});
