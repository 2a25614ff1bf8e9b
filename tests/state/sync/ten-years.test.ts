import { expect, test } from "vitest";
import { device } from "./devices.ts";
import { playTenYears } from "./ten-years.ts";

test("ten years on five devices, with 50 reinstalls, fit in three quarters of the quota", {
  tags: ["release"],
}, async () => {
  const { area, clock, peak, reinstalls, days, wins } = await playTenYears();
  expect(reinstalls).toBe(50);
  expect(peak).toBeLessThanOrEqual(102_400 * 0.75);

  const newcomer = device("newcomer", { clock });
  await newcomer.sync(area);
  expect(await newcomer.figures()).toMatchObject({ wins, dayStreak: { current: days, best: days } });
  // This is all that a page reads before it paints.
  expect(JSON.stringify(await newcomer.summary()).length).toBeLessThan(2000);
});
