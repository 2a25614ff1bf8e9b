import { DAY_MS } from "../../core/day.ts";
import { dailyMines } from "../../core/mines/daily.ts";
import { launchExtension } from "./harness/chromium.ts";
import { cell, statusIs } from "./playing.ts";

/** The run's time zone is one where it is about noon. */
const BEHIND_UTC_MS = new Date().getTimezoneOffset() * 60_000;

/** Only pages follow a test's clock. The background script keeps the real one, so tests stay near today. */
export const TODAY = Math.floor((Date.now() - BEHIND_UTC_MS) / DAY_MS);

const inOtherZones = new WeakSet();

/** The hour is local, or in UTC for a browser that was given a time zone of its own. */
export function setClock(extension, day, hours = 12) {
  const shift = inOtherZones.has(extension.context) ? 0 : BEHIND_UTC_MS;
  return extension.context.clock.setSystemTime(day * DAY_MS + Math.round(hours * 3_600_000) + shift);
}

/** Chromium with its pages' clock at an hour of a day. */
export async function launchOn(day, hours = 12, options = {}) {
  const extension = await launchExtension(options);
  if (options.timeZone) inOtherZones.add(extension.context);
  await setClock(extension, day, hours);
  return extension;
}

export const stat = (page, name) => page.locator(`[data-stat=${name}]`).textContent();

export const dailyButton = (page) => page.locator(".mode-bar > button").nth(1);

export async function beginMinesDaily(page, day) {
  const { layout, start } = dailyMines(day);
  await statusIs(page, "ready");
  await cell(page, Math.floor(start / layout.width), start % layout.width).click();
  await statusIs(page, "playing");
}

/** Opens every safe cell of the day's board as core makes it, so any other board would blow up. */
export async function finishMinesDaily(page, day, { keepsCard = false } = {}) {
  const { cells } = dailyMines(day).layout;
  for (;;) {
    const states = await page.$$eval("[role=gridcell]", (all) => all.map((each) => each.dataset.state));
    const next = states.findIndex((state, place) => state === "covered" && !cells[place]);
    if (next < 0 || (await page.$("[data-status=lost], [data-status=won]"))) break;
    await page.locator("[role=gridcell]").nth(next).press("Enter");
  }
  await statusIs(page, "won");
  await page.waitForSelector(".daily-card");
  if (!keepsCard) await closeDialog(page);
}

export async function closeDialog(page) {
  await page.locator(".dialog-bar button").last().click();
  await page.waitForSelector("dialog", { state: "detached" });
}

/** Presses a button, and gives what it put on the real clipboard. Pasting needs no permission. */
export async function copied(page, name = "Copy result") {
  await page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  await page.evaluate(() => {
    const field = Object.assign(document.createElement("textarea"), { id: "pasted" });
    (document.querySelector("dialog") ?? document.body).appendChild(field).focus();
  });
  await page.keyboard.press("Control+v");
  const text = await page.inputValue("#pasted");
  await page.locator("#pasted").evaluate((field) => field.remove());
  return text;
}

export async function winMinesDaily(page, day) {
  await beginMinesDaily(page, day);
  await finishMinesDaily(page, day);
}
