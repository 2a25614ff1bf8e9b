import { expect, test } from "vitest";
import { waterOf } from "../../../core/drops/game.ts";
import { PUZZLES } from "../../../core/drops/puzzles.ts";
import { parseSlot } from "../../../core/slot.ts";
import { createDropsController } from "../../../state/drops/controller.ts";
import { askHint } from "../../../state/drops/hints.ts";
import { progressionOf } from "../../../state/drops/progression.ts";
import { puzzleOptions } from "../../../state/drops/puzzles.ts";
import { dropsOptions } from "../../../state/drops/slots.ts";
import { createDevice, settled } from "../device.ts";

const SLOT = "drops/instant/easy";

async function open(device, options) {
  const page = device.page();
  const controller = createDropsController(
    page,
    typeof options === "string" ? dropsOptions(page, parseSlot(options)) : options,
  );
  await settled();
  return { ...controller, ...progressionOf(controller, page), hint: () => askHint(controller, page) };
}

async function clear(controller) {
  for (const cell of controller.record.value.setup.solution) controller.drop(cell);
  controller.lookAhead();
  await settled();
}

test("the next level is dealt ahead, and no click reaches it until it begins", async () => {
  const controller = await open(createDevice(), SLOT);
  await clear(controller);
  const { shots, score, clicks } = controller.state.value;
  const { water } = controller.upcoming.value;
  controller.drop(0);
  controller.nextLevel();
  expect(waterOf(controller.state.value)).toBe(water);
  expect(controller.record.value.setup.run).toMatchObject({ level: 2, shots, score });
  expect(controller.cleared.value.state.clicks).toBe(clicks);
  expect(controller.cleared.value.record.setup.proven).toBe(true);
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
  const controller = await open(device, SLOT);
  await controller.hint();
  await clear(controller);
  controller.nextLevel();
  await clear(controller);
  controller.newGame();
  await settled();
  await clear(controller);
  expect(device.results.map(({ level, assisted }) => [level, assisted])).toEqual([
    [1, true],
    [2, true],
    [1, false],
  ]);
});

test("a hint that comes after the board has changed is dropped, and costs nothing", async () => {
  const controller = await open(createDevice(), SLOT);
  const hint = controller.hint();
  controller.drop(0);
  expect([await hint, controller.record.value.assists]).toEqual([undefined, []]);
});

test("a puzzle starts again on its own board, free of the hints taken", async () => {
  const device = createDevice();
  const controller = await open(device, puzzleOptions(PUZZLES[1]));
  await controller.hint();
  await clear(controller);
  controller.newGame();
  await clear(controller);
  expect(device.results.map(({ puzzle, stars }) => [puzzle, stars])).toEqual([
    [PUZZLES[1].id, 2],
    [PUZZLES[1].id, 3],
  ]);
});

test("a daily is the day's own board, with proven par", async () => {
  const device = createDevice();
  const controller = await open(device, "drops/daily/2024-10-04");
  await clear(controller);
  expect(device.results).toMatchObject([{ mode: "daily", stars: 3, daily: { day: 20000, late: false } }]);
});

test("a new run asked for on a cleared level is not overtaken by the next level", async () => {
  const controller = await open(createDevice(), SLOT);
  await clear(controller);
  controller.newGame();
  controller.nextLevel();
  await settled();
  expect([controller.record.value.setup.run.level, controller.cleared.value]).toEqual([1, undefined]);
});
