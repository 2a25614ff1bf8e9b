import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeMbf } from "../../../../core/mines/files/mbf.ts";
import { openFile } from "../../../../core/mines/files/open.ts";
import { read } from "../../../../core/mines/files/read.ts";
import { writeEvf } from "../../../../core/mines/files/write-evf.ts";
import { minesRules } from "../../../../core/mines/game.ts";
import { PATH_UNITS, pointsUntil, unpackPath } from "../../../../core/pointer-path.ts";
import { movesOf, stateOf } from "../../../../core/record.ts";
import { isRecord } from "../../../../core/save.ts";
import { hasSamples, sampleLines, samplePath } from "../../../samples.ts";

const samples = ["index", "index-mvf"].flatMap((index) => sampleLines(`mines/files/${index}.jsonl`));
const replays = samples.filter(({ timeMs }) => timeMs !== null);
const bytesOf = (file) => readFileSync(samplePath(`mines/files/${file}`));

describe.skipIf(!hasSamples)("the public sample files", () => {
  test.each(samples)("$file gives its layout, 3BV, time and result under any name", (sample) => {
    for (const name of [sample.file, "", "renamed.mvf"]) {
      const { layout, mines, bbbv, timeMs = null, won = null } = read(bytesOf(sample.file), name);
      expect({ rows: layout, mines, bbbv, timeMs, won }).toEqual({
        rows: sample.rows,
        mines: sample.mines,
        bbbv: sample.bbbv,
        timeMs: sample.timeMs,
        won: sample.won,
      });
    }
  });

  test.each(replays)("$file is a record that our rules win, and survives export", ({ file, timeMs }) => {
    const { record } = openFile(bytesOf(file));
    expect(isRecord(minesRules, record)).toBe(true);
    expect(stateOf(minesRules, record).status).toBe("won");
    expect(movesOf(minesRules, record.log).at(-1).at).toBe(timeMs);
    expect(openFile(writeEvf(record))).toMatchObject({
      status: "won",
      timeMs,
      record: { setup: record.setup },
    });
  });

  test.each(samples.filter(({ file }) => !file.endsWith("rawvf")))(
    "$file is refused when cut off",
    ({ file }) => {
      const bytes = bytesOf(file);
      for (const share of [0.02, 0.1, 0.5, 0.9, 0.98]) {
        expect(() => read(bytes.subarray(0, Math.floor(bytes.length * share)), file)).toThrow(/cut off/);
      }
    },
  );

  test.each(replays)("$file has a path that passes over each move's cell, exported too", ({ file }) => {
    const { record, path } = openFile(bytesOf(file));
    for (const points of [path, openFile(writeEvf(record, "", path)).path].map(unpackPath)) {
      const cellOf = ({ x, y }) =>
        Math.floor(y / PATH_UNITS) * record.setup.width + Math.floor(x / PATH_UNITS);
      const missed = movesOf(minesRules, record.log).filter(({ kind, cell, at }) => {
        const near = points.slice(Math.max(0, pointsUntil(points, at - 1) - 1), pointsUntil(points, at));
        // A wasted right click is played at its release, when the pointer may have moved on.
        return at > 0 && kind !== "flag" && !near.map(cellOf).includes(cell);
      });
      expect(missed).toEqual([]);
    }
  });

  test("an MVF gives the left, right and chord clicks that its own header counts", () => {
    const kinds = movesOf(minesRules, openFile(bytesOf("clone-0.97.mvf")).record.log).map(({ kind }) => kind);
    const counts = ["open", "flag", "chord"].map((kind) => kinds.filter((each) => each === kind).length);
    expect(counts).toEqual([93, 23, 66]);
  });

  test("names, programs and dates come through", () => {
    expect(openFile(bytesOf("beginner.evf"))).toMatchObject({
      player: "某某某",
      program: "元3.1.9",
      record: { startedAt: 1723313188971 },
    });
    expect(openFile(bytesOf("expert.avf"))).toMatchObject({
      player: "xxxx",
      program: "Minesweeper Arbiter 0.52.3",
      record: { startedOn: Date.UTC(2017, 11, 31) / 86_400_000 },
    });
    expect(openFile(bytesOf("clone-2006.mvf"))).toMatchObject({
      player: "Playerx",
      program: "Minesweeper Clone 2006 release 1",
      record: { startedOn: Date.UTC(2007, 1, 17) / 86_400_000 },
    });
    expect(openFile(bytesOf("beginner-v2.rmv")).program).toBe("Vienna Minesweeper - Release 5.0.0b4");
  });

  test("an MBF that we write has the same header and length", () => {
    const bytes = bytesOf("expert.mbf");
    const written = writeMbf(openFile(bytes).layout);
    expect([written.length, ...written.subarray(0, 4)]).toEqual([bytes.length, ...bytes.subarray(0, 4)]);
  });
});
