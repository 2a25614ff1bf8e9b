import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openFile } from "../../../../core/mines/files/open.ts";
import { read } from "../../../../core/mines/files/read.ts";
import { hasSamples, samplePath } from "../../../samples.ts";
import { CLASSIC, faultOf, movesIn, mvf, ROWS, shuffledMvf, WIN } from "./builders.ts";

const sample = (version) => readFileSync(samplePath(`mines/files/clone-${version}.mvf`));

test.each([
  [75, undefined],
  [76, "Ada"],
  [96, "Ada"],
])("version 0.%i is read, past the 256 seconds that its clock holds", (version, player) => {
  const { format, layout, won, timeMs, player: named } = read(mvf({ ...CLASSIC, version }));
  expect([format, layout, won, timeMs, named]).toEqual(["mvf", CLASSIC.rows, true, 800_050, player]);
});

const START = "0 lc 1 1, 0 lr 1 1";
/** The last two clicks of a win, so many seconds into the game. */
const finish = (seconds) =>
  `${seconds}000 lc 0 3, ${seconds}050 lr 0 3, ${seconds}500 lc 2 0, ${seconds}600 lr 2 0`;

describe.each([
  ["0.75", (options) => mvf({ rows: ROWS, ...options, version: 75 })],
  ["0.96", (options) => mvf({ rows: ROWS, ...options })],
  ...[0, 2005, 2006, 2007, 2008].map((year) => [
    `of ${year}`,
    (options) => shuffledMvf({ ...options, year }),
  ]),
])("a custom game in version %s", (_, write) => {
  test("is read when won, and when lost", () => {
    expect(read(write({ script: WIN }))).toMatchObject({
      format: "mvf",
      layout: ROWS,
      won: true,
      timeMs: 70_120,
    });
    const script = `${START}, 500 lc 0 0, 560 lr 0 0`;
    expect(read(write({ script }))).toMatchObject({ won: false, timeMs: 560 });
  });

  test("has question marks if it says so", () => {
    const script = `${START}, 10 rc 0 0, 20 rr 0 0, 30 rc 0 0, 40 rr 0 0`;
    expect([0, 1].map((questions) => movesIn(write({ script, questions })).split(", ")[2])).toEqual([
      "flag 0 0",
      "question 0 0",
    ]);
  });

  test("keeps its time after the mouse has rested for minutes", () => {
    expect(read(write({ script: `${START}, ${finish(200)}` }))).toMatchObject({ won: true, timeMs: 200_600 });
  });

  test.each([1590, 1600, 1610])(
    "has its score of %i ms, though the first release is stored late",
    (timeMs) => {
      const script = `0 lc 1 1, 30 lr 1 1, ${finish(1)}`;
      expect(read(write({ script, timeMs }))).toMatchObject({ won: true, timeMs });
    },
  );
});

test.each([
  [2005, 1000, 1100],
  [2007, 4100, 4300],
])("a game of %i outlasts the clock of its samples", (year, before, after) => {
  const script = `${START}, ${before}000 mv 0 0, ${finish(after)}`;
  expect(read(shuffledMvf({ year, script }))).toMatchObject({ won: true, timeMs: after * 1000 + 600 });
});

test.each([1600, 4000])("a last release that was not stored is made at the score of %i ms", (timeMs) => {
  const script = `${START}, ${finish(1)}`.replace(", 1600 lr 2 0", "");
  expect(read(mvf({ rows: ROWS, script, timeMs }))).toMatchObject({ won: true, timeMs });
});

test("an early version's name may be padded with zeros", () => {
  expect(read(mvf({ ...CLASSIC, padding: "\0" })).player).toBe("Ada");
});

test("a board seen before is marked, and so is every mode from Cheat on", () => {
  const assists = [1, 2, 3, 4, 5].map((mode) => openFile(shuffledMvf({ year: 2007, mode })).record.assists);
  expect(assists).toEqual([[], [], ["seen"], ["hint"], ["hint"]]);
});

test("the day 0, which Clone 2007 sometimes saves, is no date", () => {
  const days = [22, 0].map((date) => openFile(shuffledMvf({ year: 2007, date })).record.startedOn);
  expect(days).toEqual([Date.UTC(2009, 4, 22) / 86_400_000, undefined]);
});

test("a held middle button blocks the others, unless only the game without that rule is finished", () => {
  const held = `${START}, 10 mc 0 0, 20 rc 0 0, 30 rr 0 0, 40 mr 0 0, ${finish(1)}`;
  expect(movesIn(shuffledMvf({ year: 2007, script: held }))).not.toContain("flag");
  const script = `${START}, 10 mc 0 0, ${finish(1)}`;
  expect(read(shuffledMvf({ year: 2007, script })).won).toBe(true);
});

test("an unofficial build's checksum may be of any length", () => {
  const causes = [0, 2008, 2005].map((year) => faultOf(shuffledMvf({ year, checksum: 20 })).cause);
  expect(causes).toEqual([undefined, undefined, "cutOff"]);
});

test.skipIf(!hasSamples)("both unofficial builds of 0.97 are read", () => {
  const unsigned = Buffer.concat([Buffer.alloc(7), sample("0.97").subarray(74)]);
  const replaying = sample("0.97").fill("8", 27, 28);
  for (const bytes of [unsigned, replaying]) expect(read(bytes)).toMatchObject({ won: true, timeMs: 36_790 });
});

test.skipIf(!hasSamples).each(["0.96", "0.97", "2007"])(
  "a real %s is refused wherever it is cut",
  (version) => {
    const bytes = sample(version);
    for (
      let length = 4;
      length < bytes.length;
      length += length < 400 || bytes.length - length < 300 ? 1 : 97
    ) {
      // Without its checksum the game is whole, and the board of an early version is a sound MBF.
      if (version === "0.96" ? length === 202 : length === bytes.length - 32) continue;
      expect([length, faultOf(bytes.subarray(0, length), "a.mvf").cause]).toEqual([length, "cutOff"]);
    }
  },
);
