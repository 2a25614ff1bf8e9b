import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { read } from "../../../../core/mines/files/read.ts";
import { hasSamples, samplePath } from "../../../samples.ts";
import { CLASSIC, faultOf, mvf } from "./builders.ts";

const sample = (version) => readFileSync(samplePath(`mines/files/clone-${version}.mvf`));

test.each([
  [75, undefined],
  [76, "Ada"],
  [96, "Ada"],
])("version 0.%i is read, past the 256 seconds that its clock holds", (version, player) => {
  const { format, layout, won, timeMs, player: named } = read(mvf({ ...CLASSIC, version }));
  expect([format, layout, won, timeMs, named]).toEqual(["mvf", CLASSIC.rows, true, 800_050, player]);
});

test("a lost game is read as lost", () => {
  const script = "0 lc 7 7, 0 lr 7 7, 500 lc 1 1, 560 lr 1 1";
  expect(read(mvf({ ...CLASSIC, script }))).toMatchObject({ won: false, timeMs: 560 });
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
