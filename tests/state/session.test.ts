import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { dropsRules } from "../../core/drops/game.ts";
import { LAYOUT_ROWS } from "../../core/mines/board.ts";
import { minesRules } from "../../core/mines/game.ts";
import { laidSetup } from "../../core/mines/setup.ts";
import { parseSlot } from "../../core/parse-slot.ts";
import { formatRows, parseRows } from "../../core/rows.ts";
import { createSession } from "../../state/session.ts";
import { createDevice, settled } from "./device.ts";

const SLOT = "mines/beginner";
const KEY = `game:${SLOT}`;
const SETUP = { ...laidSetup(parseRows(["*..*..*."], LAYOUT_ROWS)), flagWin: false };
const SAFE = [1, 2, 4, 5, 7];

async function open(page) {
  const session = createSession(page, minesRules, parseSlot(SLOT), { showsClock: true });
  await session.loaded;
  return session;
}
const shown = ({ state: { value } }) =>
  formatRows({ ...value, cells: value.faces }, "012345678.F?X").join("/");
const openCells = (session, cells) => {
  for (const cell of cells) session.play({ kind: "open", cell });
};

async function started(setup = SETUP) {
  const device = createDevice();
  const page = device.page();
  const session = await open(page);
  session.begin(setup);
  openCells(session, [1]);
  return { device, page, session };
}

describe("the clock", () => {
  test("starts at the first opening move, not at a flag", async () => {
    const device = createDevice();
    const session = await open(device.page());
    session.begin(SETUP);
    session.play({ kind: "flag", cell: 0 });
    device.pass(5000);
    openCells(session, [1]);
    device.pass(1500);
    expect([session.clock.read(), session.clock.seconds.value]).toEqual([1500, 1]);
  });

  test("keeps its pace and one timer through restarts", async () => {
    const { device, session } = await started();
    for (let round = 0; round < 5; round++) {
      device.pass(300);
      session.begin(SETUP);
      openCells(session, [1]);
    }
    device.pass(3000);
    expect([session.clock.seconds.value, device.timers.size]).toEqual([3, 1]);
  });

  test("stands still while hidden, until the player is back on the board", async () => {
    const { device, page, session } = await started();
    device.pass(1200);
    page.visible.value = false;
    device.pass(9000);
    page.visible.value = true;
    device.pass(9000);
    expect([session.clock.read(), device.timers.size]).toEqual([1200, 0]);
    session.wake();
    device.pass(300);
    expect(session.clock.read()).toBe(1500);
  });

  test("stands still while paused, when no move is taken", async () => {
    const { device, session } = await started();
    session.pause(true);
    session.wake();
    openCells(session, [2]);
    device.pass(4000);
    expect([session.clock.read(), shown(session)]).toEqual([0, ".1......"]);
  });

  test("resumes with the time played since the last move", async () => {
    const { device, session } = await started();
    device.pass(2345);
    session.dispose();
    device.pass(60_000);
    expect((await open(device.page())).clock.read()).toBe(2345);
  });

  test("runs on one page only, and loses no time in the hand-over", async () => {
    const { device, session } = await started();
    const other = await open(device.page());
    device.pass(1400);
    other.wake();
    device.pass(1000);
    expect([session.clock.running.value, other.clock.read(), device.timers.size]).toEqual([false, 2400, 1]);
  });
});

describe("several pages", () => {
  test("show one game, and count its result once", async () => {
    const { device, session } = await started();
    const other = await open(device.page());
    openCells(other, [2, 4]);
    openCells(session, [5, 7]);
    await settled();
    expect([shown(session), shown(other)]).toEqual([".11.11.1", ".11.11.1"]);
    expect(device.results).toMatchObject([{ outcome: "won", mode: "beginner", assisted: false }]);
  });

  test("keep both moves when they move at the same moment", async () => {
    const { device, session } = await started();
    const other = await open(device.page(new Map()));
    openCells(session, [2]);
    openCells(other, [4]);
    await settled();
    const later = await open(device.page(new Map()));
    expect([session, other, later].map(shown)).toEqual([".11.1...", ".11.1...", ".11.1..."]);
  });

  test("drop a gesture that was meant for a board since replaced", async () => {
    const { device, session } = await started();
    const other = await open(device.page());
    session.begin(SETUP);
    openCells(other, [0]);
    expect(shown(other)).toBe("........");
  });

  test("write nothing while they are only looked at", async () => {
    const { device } = await started();
    const before = device.writes;
    await open(device.page());
    expect(device.writes).toBe(before);
  });
});

describe("results", () => {
  test("abandoning a started game is reported, and an untouched one is not", async () => {
    const { device, session } = await started();
    session.begin(SETUP);
    session.begin(SETUP);
    openCells(session, [1]);
    expect(device.results.map(({ outcome }) => outcome)).toEqual(["abandoned"]);
  });

  test("a game is counted by its first result, and a win after an undone loss keeps the day", async () => {
    const { device, session } = await started();
    for (const mine of [0, 3]) {
      openCells(session, [mine]);
      session.undo();
    }
    openCells(session, SAFE);
    expect(device.results).toMatchObject([{ outcome: "lost" }, { outcome: "rescued", assisted: true }]);
  });

  test("a full set of flags that did not win is told only at the end", async () => {
    const { device, session } = await started({ ...SETUP, flagWin: true });
    for (const cell of [0, 3, 7, 7]) session.play({ kind: "flag", cell });
    expect(session.record.value.assists).toEqual([]);
    session.play({ kind: "flag", cell: 6 });
    expect(device.results).toMatchObject([{ outcome: "won", assisted: true }]);
  });

  test.each([
    [20000, { day: 20000, daily: { late: false } }],
    [19990, { day: 20001, daily: { late: true } }],
  ])("the daily of day %i, begun on day 20000 and won after midnight", async (daily, expected) => {
    const { device, session } = await started({ ...SETUP, daily });
    device.today++;
    openCells(session, SAFE);
    expect(device.results).toMatchObject([expected]);
  });
});

describe("stored data", () => {
  test("is read from the store when the cache is lost", async () => {
    const { device } = await started();
    device.cached.clear();
    expect(shown(await open(device.page()))).toBe(".1......");
  });

  test.each([
    ["text", () => "garbage"],
    ["a cut-off log", (save) => ({ ...save, record: { ...save.record, log: "o1." } })],
    ["a move off the board", (save) => ({ ...save, record: { ...save.record, log: "ozz.0;" } })],
    [
      "a cut-off layout",
      (save) => ({ ...save, record: { ...save.record, setup: { ...SETUP, layout: "J" } } }),
    ],
  ])("that holds %s is set aside, and the cached game kept", async (_, damage) => {
    const { device } = await started();
    const sound = device.stored.get(KEY);
    device.stored.set(KEY, damage(sound));
    expect(shown(await open(device.page()))).toBe(".1......");
    expect(Object.fromEntries(device.stored)).toEqual({ [KEY]: sound, [`damaged:${KEY}`]: damage(sound) });
    expect(device.notices).toEqual(["damaged"]);
  });

  test("from a newer version is left untouched", async () => {
    const device = createDevice();
    device.stored.set(KEY, { v: 2 });
    const session = await open(device.page());
    session.begin(SETUP);
    openCells(session, [1]);
    expect([shown(session), device.stored.get(KEY), device.notices]).toEqual([
      ".1......",
      { v: 2 },
      ["newer"],
    ]);
  });

  test("that could not be read is never written over", async () => {
    const { device, session } = await started();
    session.dispose();
    device.cached.clear();
    device.canRead = false;
    const blind = await open(device.page());
    blind.begin(SETUP);
    device.canRead = true;
    openCells(blind, [7]);
    await settled();
    expect(shown(blind)).toBe(".1......");
  });

  test("of format 1 opens whole", async () => {
    const device = createDevice();
    const fixture = JSON.parse(readFileSync(new URL("../fixtures/saves-v1.json", import.meta.url), "utf8"));
    device.stored = new Map(Object.entries(fixture));
    const mines = await open(device.page());
    expect([shown(mines), mines.clock.read(), mines.record.value.assists]).toEqual([
      "F11....?",
      4100,
      ["undo"],
    ]);
    const drops = createSession(device.page(), dropsRules, parseSlot("drops/instant/normal"), {
      showsClock: false,
    });
    await drops.loaded;
    expect(drops.state.value).toMatchObject({ cells: Uint8Array.of(0, 0, 0, 3, 1), shots: 11, score: 31 });
  });
});
