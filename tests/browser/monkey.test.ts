import { expect, test } from "vitest";
import { runMonkey } from "./monkey/run.ts";

test("2,000 steps by chance raise no error, and lose no game and no win", { timeout: 900_000 }, async () => {
  const { wins, dialogs, controls } = await runMonkey("release", 2000);
  // A monkey that is stuck somewhere proves nothing.
  expect(wins).toBeGreaterThan(0);
  expect(dialogs).toBeGreaterThan(5);
  expect(controls).toBeGreaterThan(50);
});
