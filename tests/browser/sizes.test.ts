import { expect, test } from "vitest";
import { launchExtension } from "./harness/chromium.ts";

const ADDRESSES = [
  "mines/beginner",
  "mines/expert",
  "mines/custom",
  "mines/intermediate",
  "mines/daily",
  "drops/instant/random",
  "drops/flight/normal",
  "drops/daily",
];

/** The parts of the header and the bar that lie wholly below another of their own row. */
const wrapped = (page) =>
  page.$$eval("body > header, .bar, .mode-bar", (rows) =>
    rows.flatMap((row) => {
      const parts = [...row.children].filter((part) => part.getBoundingClientRect().height > 1);
      const bottom = Math.min(...parts.map((part) => part.getBoundingClientRect().bottom));
      return parts.filter((part) => part.getBoundingClientRect().top >= bottom).map((part) => part.className);
    }),
  );

test.each(["en-US", "zh-CN"])("no bar wraps in the popup, in %s", async (language) => {
  const extension = await launchExtension({ language });
  const popup = await extension.popup();
  for (const address of ADDRESSES) {
    const before = await popup.$(".game");
    await popup.evaluate((hash) => location.assign(`#${hash}`), address);
    if (address !== ADDRESSES[0]) await before.waitForElementState("hidden");
    await popup.waitForSelector("[role=grid][data-status]");
    await expect.poll(() => wrapped(popup), { message: address }).toEqual([]);
  }
  await extension.close();
});

test("Beginner takes half the height of a 2560×1440 screen, under the browser's own bars", async () => {
  const extension = await launchExtension();
  const page = await extension.newTab();
  await page.setViewportSize({ width: 2560, height: 1280 });
  await expect.poll(async () => (await page.locator(".board").boundingBox()).height).toBeGreaterThan(720);
  await extension.close();
});
