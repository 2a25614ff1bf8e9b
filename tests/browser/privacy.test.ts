import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchExtension } from "./harness/chromium.ts";
import { temporaryFolder } from "./harness/leftovers.ts";
import { serve } from "./harness/server.ts";
import { cell, lay, minesSetup, shownRows, statusIs } from "./playing.ts";

test("playing makes no network request, from a page, a worker or the background script", async () => {
  const log = join(temporaryFolder(), "network.json");
  const extension = await launchExtension({ args: [`--log-net-log=${log}`] });
  const page = await extension.newTab();
  await lay(page, "mines/beginner", minesSetup(["*."]));
  await expect.poll(() => shownRows(page)).toEqual([".."]);
  await cell(page, 0, 1).click();
  await page.getByRole("button", { name: "Play again" }).click();
  await cell(page, 4, 4).click();
  await page.waitForSelector("[role=grid]:not([data-status=ready])");
  await page.keyboard.press("h");
  await page.getByRole("button", { name: "Ten Drops" }).click();
  await statusIs(page, "ready");
  await cell(page, 2, 2).click();
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("switch", { name: "Sound" }).click();
  await expect
    .poll(() => page.evaluate(async () => Object.keys(await chrome.storage.sync.get()).length))
    .toBeGreaterThan(0);

  // One request on purpose shows that the log would have caught any other.
  const server = await serve(temporaryFolder());
  const control = new URL("control", server.url).href;
  await page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => {}), control);
  await extension.close();

  const requests = JSON.parse(readFileSync(log, "utf8")).events.map(({ params }) => params ?? {});
  const ours = requests.filter(({ initiator }) => initiator?.includes(extension.id));
  expect([...new Set(ours.map(({ url }) => url))]).toEqual([control]);
});
