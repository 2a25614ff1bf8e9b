import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COLLECTIONS } from "../../../core/collections.ts";
import { DEFINITIONS } from "../../../core/definitions.ts";
import { ownResults } from "../../../core/friends/own.ts";
import { resultIn } from "../../../core/friends/results.ts";
import { linksOf } from "../../../core/links.ts";
import { isLessonDone } from "../../../core/mines/learn/course.ts";
import { dueDayOf } from "../../../core/mines/learn/schedule.ts";
import { unpackPath } from "../../../core/pointer-path.ts";
import { resumableSave } from "../../../core/progress/hand-over.ts";
import { readTransfer } from "../../../core/progress/transfer.ts";
import { trendOf } from "../../../core/progress/trends.ts";
import { isRecord } from "../../../core/save.ts";
import { syncArea } from "../../../platform/sync-area.ts";
import { prune } from "../../../state/prune.ts";
import { lossesIn, undoReset } from "../../../state/sync/reset.ts";
import { importTransfer } from "../../../state/sync/transfer.ts";
import * as release1 from "../../fixtures/release-1-sync.js";
import { device, MONDAY, memoryStore, noon } from "./devices.ts";
import { simulatedArea } from "./simulated-area.ts";

// These files hold what release 2 added to the formats. Every later release must open them, so they never change.
const bytesOf = (name) => readFileSync(new URL(`../../fixtures/release-2/${name}`, import.meta.url));
const jsonOf = (name) => JSON.parse(bytesOf(name).toString());
const STORED = jsonOf("storage-local.json");

const areaOf = (name) => Object.assign(simulatedArea(), { items: jsonOf(name) });

const TRANSPORTS = {
  "storage-local.json": (env, name) => env.store.write(jsonOf(name)),
  "storage-sync.json": (env, name) => env.sync(areaOf(name)),
  "backup.json": async (env, name) => importTransfer(env, await readTransfer(bytesOf(name))),
};

async function opened(name) {
  const env = device("reader", { clock: noon(MONDAY + 1) });
  await TRANSPORTS[name](env, name);
  await prune(env);
  return env;
}

async function expectProgress(env) {
  const { wins, bests, trends } = await env.figures();
  const { settings } = await env.summary();
  expect([wins, env.notices]).toEqual([9, []]);
  expect(bests).toMatchObject({
    "mines/beginner/tricky/no-flags/time": 15400,
    "drops/flight/journey/chain": 27,
  });
  expect(trendOf("mines/expert/time", trends["mines/expert/time"])).toMatchObject([
    { games: 1, wins: 0 },
    { wins: 1, best: 812 },
  ]);
  expect([isLessonDone(bests, "numbers"), dueDayOf(bests, "1-2")]).toEqual([true, MONDAY + 1]);
  expect(resultIn(ownResults({}, bests), "mines", MONDAY)).toMatchObject({ mistakes: 1, hints: 1 });
  expect(settings).toMatchObject({ logic: "tricky", cellPixels: 30, playerId: "k3v9x1" });
  expect(linksOf(settings)).toMatchObject([{ url: "https://example.org/", title: "Example" }]);
}

test.each(Object.keys(TRANSPORTS))("%s gives its bests, trends, lessons, dailies and links", async (name) => {
  await expectProgress(await opened(name));
});

test.each(["storage-local.json", "backup.json"])("%s gives its games, replays and lists", async (name) => {
  const { store } = await opened(name);
  const setupIn = (slot) => resumableSave(slot, store.get(`game:${slot}`))?.record.setup;
  expect(setupIn("mines/beginner")).toEqual(STORED["game:mines/beginner"].replaced.record.setup);
  expect(setupIn("mines/daily/2026-12-28")).toMatchObject({ playsOn: true });
  expect(setupIn("drops/flight/journey").run).toMatchObject({ level: 6, stars: 15 });

  const keys = (await store.keys()).filter((key) => key.startsWith("history:"));
  const games = keys.map((key) => store.get(key));
  expect(games.filter(({ record }) => isRecord(DEFINITIONS[record.game].rules, record))).toHaveLength(8);
  expect(unpackPath(games.find(({ path }) => path).path).at(-1)).toEqual({ at: 900, x: 130, y: 8 });
  for (const { key, read } of COLLECTIONS.filter(({ key }) => key in STORED))
    expect(read(store.get(key))).toEqual(STORED[key]);
});

test("the stored boards are known, and the stored reset can be undone", async () => {
  const env = device("reader", { clock: noon(MONDAY + 1), store: memoryStore(STORED) });
  const { result, record } = Object.values(STORED).find(({ path }) => path);
  await env.post({ result: { ...result, id: "again" }, setup: record.setup });
  await undoReset(env, lossesIn(await env.local(), env.time)[0].at);
  expect(await env.wins()).toBe(10);
});

test.each([
  ["storage-sync.json", (env, name) => release1.exchangeWithBrowser(env, syncArea(areaOf(name)))],
  [
    "backup.json",
    async (env, name) => release1.importTransfer(env, await release1.readTransfer(bytesOf(name))),
  ],
])("release 1 takes %s without damage, and passes all of it on", async (name, take) => {
  const [old, third] = ["old", "third"].map((id) => device(id, { clock: noon(MONDAY + 1) }));
  await take(old, name);
  const area = simulatedArea();
  expect(await release1.exchangeWithBrowser(old, syncArea(area))).toMatchObject({ damaged: 0, newer: 0 });
  expect(old.notices).toEqual([]);
  await third.sync(area);
  await expectProgress(third);
});
