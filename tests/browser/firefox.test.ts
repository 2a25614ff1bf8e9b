import { beforeAll, expect, test } from "vitest";
import { launchFirefoxExtension } from "./harness/firefox.ts";
import { cellSelector, dropsSetup, lay, minesSetup, shownRows, statusIs } from "./playing.ts";

let firefox;

const click = (page, row, column, options) => page.click(cellSelector(row, column), options);
const text = (page, selector) => expect.poll(() => page.$eval(selector, (found) => found.textContent));

beforeAll(async () => {
  firefox = await launchFirefoxExtension({
    prefs: { "extensions.openPopupWithoutUserGesture.enabled": true },
  });
});

test("Minesweeper is won, with a flag and a chord by the middle button", async () => {
  const page = await firefox.open("play.html#mines/custom");
  await lay(page, "mines/custom", minesSetup(["*..", "...", "..*"]));
  await expect.poll(() => shownRows(page)).toEqual(["...", "...", "..."]);
  await click(page, 0, 2);
  await click(page, 0, 0, { button: "right" });
  // On Linux the middle button would paste this selection.
  await page.click("h1 span", { count: 2 });
  await page.evaluate(() => addEventListener("paste", () => document.body.remove()));
  await click(page, 0, 1, { button: "middle" });
  await expect.poll(() => shownRows(page)).toEqual(["F10", "121", "..."]);
  await click(page, 2, 0);
  await statusIs(page, "won");
  await text(page, "[data-stat=wins]").toBe("1");
  await page.close();
});

test("a Ten Drops level is cleared, and the next is dealt", async () => {
  const page = await firefox.open("play.html#drops/instant/normal");
  await statusIs(page, "ready");
  await lay(page, "drops/instant/normal", dropsSetup(["404", "000", "400"], { deal: "normal" }));
  await expect.poll(() => shownRows(page)).toEqual(["404", "000", "400"]);
  await click(page, 0, 0);
  await text(page, "[data-stat=wins]").toBe("2");
  await expect.poll(async () => (await shownRows(page)).length).toBe(5);
  await page.close();
});

test("a no-guess game is dealt, hinted, and resumed on the new tab after a restart", async () => {
  let page = await firefox.open("play.html#mines/expert");
  await statusIs(page, "ready");
  await click(page, 8, 15);
  await statusIs(page, "playing");
  for (const key of "hh") await page.keyboard.press(key);
  await text(page, ".note").toContain("safe");
  const rows = await shownRows(page);
  firefox = await firefox.restart();
  page = await firefox.open("newtab.html");
  await expect.poll(() => shownRows(page)).toEqual(rows);
  await text(page, "[data-stat=streak]").toBe("1");
});

test("the real popup grows to hold Expert", async () => {
  const page = await firefox.open("play.html#mines/expert");
  await page.evaluate(() => browser.action.openPopup());
  const measure = () =>
    page.evaluate(() => {
      const [popup] = browser.extension.getViews({ type: "popup" });
      const board = popup?.document.querySelector(".board");
      return (
        board && {
          wide: popup.innerWidth > board.offsetWidth,
          whole: board.scrollWidth === board.clientWidth && board.scrollHeight === board.clientHeight,
          height: popup.innerHeight,
        }
      );
    });
  await expect.poll(measure, { timeout: 15_000 }).toEqual({ wide: true, whole: true, height: 600 });
});
