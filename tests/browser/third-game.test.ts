import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { buildSettings } from "../../scripts/site-address.ts";
import { collectErrors, launchChromium } from "./harness/chromium.ts";
import { temporaryFolder } from "./harness/leftovers.ts";
import { serve } from "./harness/server.ts";
import { cell, statusIs } from "./playing.ts";

const lamps = (page) =>
  page.getByRole("gridcell").evaluateAll((all) => all.map((each) => each.dataset.state));
const wins = (page) => page.locator("[data-stat=wins]").textContent();

async function openFromMenu(page, name) {
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

async function expectInHistory(page) {
  await openFromMenu(page, "History");
  await page.getByRole("button", { name: /Lamps · Row.*All lit/ }).waitFor();
  await page.getByRole("button", { name: "Close" }).click();
}

test("a third game that joins the registries is played, resumed, counted, listed and backed up", async () => {
  const outDir = temporaryFolder();
  await build({
    configFile: false,
    root: "tests/browser/third-game",
    logLevel: "error",
    define: buildSettings(),
    worker: { format: "es" },
    oxc: { jsx: { importSource: "preact", development: false } },
    build: { outDir, emptyOutDir: true, minify: false },
  });
  writeFileSync(join(outDir, "service-worker.js"), "");
  const { url } = await serve(outDir);
  const browser = await launchChromium();
  const page = await browser.newPage();
  const errors = collectErrors(page);

  await page.goto(url);
  await page.getByRole("button", { name: "Lamps" }).click();
  await statusIs(page, "ready");
  await cell(page, 0, 0).click();
  await page.reload();
  await expect.poll(() => lamps(page)).toEqual(["1", "0", "0"]);

  await cell(page, 0, 1).click();
  await cell(page, 0, 2).click();
  await statusIs(page, "won");
  await expect.poll(() => wins(page)).toBe("1");
  await expectInHistory(page);
  await openFromMenu(page, "Statistics");
  await page.getByText("Rows lit: 1").waitFor();
  await page.getByRole("button", { name: "Close" }).click();

  await page.getByRole("button", { name: "New game" }).click();
  await cell(page, 0, 2).click();
  await openFromMenu(page, "Sync and backup");
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save a backup" }).click();
  const backup = await (await saving).path();

  const other = await browser.newPage();
  collectErrors(other, errors);
  await other.goto(`${url}#sync-import`);
  await other.locator("input[type=file]").setInputFiles(backup);
  await other.getByRole("dialog").getByRole("button", { name: "Import", exact: true }).click();
  await expect.poll(() => wins(other)).toBe("1");
  await other.getByRole("button", { name: "Close" }).click();
  await expectInHistory(other);
  await other.getByRole("button", { name: "Lamps" }).click();
  await expect.poll(() => lamps(other)).toEqual(["0", "0", "1"]);
  expect(errors).toEqual([]);
});
