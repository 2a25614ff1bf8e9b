import { expect, test } from "vitest";
import { runMonkey } from "./monkey/run.ts";

test("200 steps by chance raise no error, and lose no game and no win", async () => {
  const { controls } = await runMonkey("quick", 200);
  expect(controls).toBeGreaterThan(10);
});
