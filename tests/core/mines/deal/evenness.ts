import { expect } from "vitest";

const DRAWS_PER_LAYOUT = 40;

/** `deal(round)` must give just the listed layouts, each about as often, by a chi-squared test. */
export function expectEven(layouts, deal) {
  const tally = new Map(layouts.map(({ cells }) => [cells.join(""), 0]));
  for (let round = 0; round < DRAWS_PER_LAYOUT * layouts.length; round++) {
    const key = deal(round).cells.join("");
    tally.set(key, (tally.get(key) ?? 0) + 1);
  }
  expect(tally.size).toBe(layouts.length);
  const counts = [...tally.values()];
  expect(Math.min(...counts)).toBeGreaterThan(0);
  const chiSquared = counts.reduce(
    (sum, count) => sum + (count - DRAWS_PER_LAYOUT) ** 2 / DRAWS_PER_LAYOUT,
    0,
  );
  const freedom = layouts.length - 1;
  expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
}
