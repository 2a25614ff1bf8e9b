import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_PATH, packPath, unpackPath } from "../../core/pointer-path.ts";

test("a path reads back as it was written", () => {
  const steps = fc.array(fc.tuple(fc.nat(5_000_000), fc.nat(1600), fc.nat(1600)));
  fc.assert(
    fc.property(steps, (all) => {
      let at = 0;
      const points = all.map(([wait, x, y]) => {
        at += wait;
        return { at, x, y };
      });
      expect(unpackPath(packPath(points))).toEqual(points);
    }),
    { seed: 1 },
  );
});

test("the stored form stays as it is", () => {
  expect(unpackPath("AwBQUGD")).toEqual([
    { at: 0, x: 24, y: 8 },
    { at: 20, x: 27, y: 6 },
  ]);
});

test("a path is bounded", () => {
  const points = Array.from({ length: 100_000 }, (_, step) => ({ at: 20 * step, x: step % 400, y: 0 }));
  expect(packPath(points).length).toBeLessThan(MAX_PATH + 20);
});

test.each([[undefined], [7], ["not a path"], ["_".repeat(500)]])("%s reads as no path", (stored) => {
  expect(unpackPath(stored)).toEqual([]);
});
