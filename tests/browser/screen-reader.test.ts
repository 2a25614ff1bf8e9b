// The player here has keys and Chromium's accessibility tree, and nothing else.
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { drops, mines } from "../../core/index.ts";
import { launchExtension } from "./harness/chromium.ts";

let extension;
let page;
let cdp;

beforeAll(async () => {
  extension = await launchExtension();
});
afterEach(() => page.close());
afterAll(() => expect(extension.errors).toEqual([]));

const property = (node, name) => node.properties?.find((each) => each.name === name)?.value.value;
const tree = async () => (await cdp.send("Accessibility.getFullAXTree")).nodes;
const named = async (role) =>
  (await tree()).filter((node) => !node.ignored && node.role.value === role).map((node) => node.name.value);

async function focused() {
  const node = (await tree()).findLast((each) => property(each, "focused"));
  return `${node?.role.value}: ${node?.name.value}`;
}

/** The text of every live region. */
async function spoken() {
  const nodes = new Map((await tree()).map((node) => [node.nodeId, node]));
  const textOf = (node) =>
    node.role.value === "StaticText"
      ? node.name.value
      : node.childIds.map((id) => textOf(nodes.get(id))).join("");
  return [...nodes.values()]
    .filter((node) => /polite|assertive/.test(property(node, "live")))
    .map(textOf)
    .join("");
}

/** Presses a key, and returns what is announced. */
async function hear(key) {
  const before = await spoken();
  await page.keyboard.press(key);
  await expect.poll(spoken, { interval: 10 }).not.toBe(before);
  return (await spoken()).trim();
}

/** The tree tells what a region holds now; only the page can tell each change. */
function noteAnnouncements() {
  window.announcements = [];
  new MutationObserver((changes) => {
    const parts = changes.map(({ target }) => (target instanceof Text ? target.parentElement : target));
    for (const region of new Set(
      parts.map((part) => part?.closest("[role=status], [role=alert], [aria-live]")),
    ))
      if (region?.textContent) announcements.push(region.textContent.trim());
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

async function open(address, cells) {
  page = await extension.open(`play.html#${address}`);
  cdp = await page.context().newCDPSession(page);
  await expect.poll(async () => (await named("gridcell")).length).toBe(cells);
  await page.evaluate(noteAnnouncements);
}

async function tabTo(wanted) {
  for (let stops = 0; !wanted.test(await focused()); stops++) {
    expect(stops, `${wanted} is within reach of Tab`).toBeLessThan(40);
    await page.keyboard.press("Tab");
  }
}

async function moveTo([row, column]) {
  await page.keyboard.press("Control+Home");
  for (const key of [...Array(row).fill("ArrowDown"), ...Array(column).fill("ArrowRight")])
    await page.keyboard.press(key);
  expect(await focused()).toMatch(RegExp(`^gridcell: .*row ${row + 1}, column ${column + 1}$`));
}

async function board(signOf) {
  const rows = [];
  for (const name of await named("gridcell")) {
    const [, what, row, column] = /^(.*), row (\d+), column (\d+)$/.exec(name);
    rows[row - 1] ??= [];
    rows[row - 1][column - 1] = signOf(what);
  }
  return rows.map((row) => row.join(""));
}

const position = () => board((what) => ({ covered: ".", flag: ".", blank: "0" })[what] ?? what);

test("Minesweeper is won, with one announcement to a move, and Play again leads back to the board", async () => {
  await open("mines/beginner", 81);
  expect(await named("grid")).toEqual(["Minesweeper, 9 by 9, 10 mines"]);
  await tabTo(/^gridcell/);
  const heard = [];
  for (let next = [4, 4]; next; ) {
    await moveTo(next);
    const said = await hear("Enter");
    expect(said).toMatch(/^(\d|blank|Opened \d+ cells?, \d+ to go\.|You won in [\d.]+ seconds\.)$/);
    heard.push(said);
    next = !said.startsWith("You won") && mines.bestMove(await position(), 10);
  }
  expect(await page.evaluate("announcements")).toEqual(heard);

  await tabTo(/^button: Play again/);
  expect(await hear("Enter")).toBe("New game");
  await expect.poll(focused).toMatch(/^gridcell: covered/);
});

test("keys read the neighbours and the status, jump to an unfinished number, and give hints and odds in words", async () => {
  await open("mines/intermediate", 256);
  await tabTo(/^gridcell/);
  await hear("Enter");
  expect(await hear("a")).toMatch(
    /^blank, touching 0 covered and 0 flagged: right \w+, down \w+, down right \w+\.$/,
  );
  expect(await hear("s")).toMatch(/^40 mines left/);
  await page.keyboard.press("j");
  expect(await focused()).toMatch(/^gridcell: [1-8], row/);
  expect(await hear("a")).toMatch(/touching [1-8] covered/);
  await page.keyboard.press("End");
  expect(await focused()).toMatch(/column 16$/);
  await page.keyboard.press("Home");
  expect(await focused()).toMatch(/column 1$/);

  expect(await hear("h")).toMatch(/row \d+ column \d+|how many mines/);
  await tabTo(/^button: Explain/);
  expect(await hear("Enter")).toMatch(/safe: row \d+ column \d+/i);
  await expect.poll(focused).toMatch(/^gridcell/);
  await hear("o");
  await expect.poll(() => named("gridcell")).toContainEqual(expect.stringMatching(/\d% chance of a mine/));
});

test("a Ten Drops level is cleared, with one announcement to a click", async () => {
  await open("drops/instant/easy", 25);
  await tabTo(/^gridcell/);
  await expect.poll(() => hear("s")).toMatch(/^Level 1, score 0\. 15 shots/);
  expect(await hear("a")).toMatch(/^Up: none\. Down: .+ Left: none\. Right: /);
  const { solution } = drops.solve(await board((what) => Number.parseInt(what, 10) || 0), "instant");
  await page.evaluate("announcements = []");
  let said;
  for (const [clicks, cell] of solution.entries()) {
    await moveTo(cell);
    expect(await page.evaluate("announcements")).toHaveLength(clicks);
    said = await hear("Enter");
  }
  expect(said).toContain("Level 1 cleared");
  await expect.poll(spoken).toContain("Level 2");
  expect(await focused()).toMatch(/^gridcell/);
});

test("? lists the keys, and the focus returns to its place after a dialog, without Escape", async () => {
  await open("mines/expert", 480);
  await tabTo(/^gridcell/);
  await moveTo([2, 3]);
  await page.keyboard.press("?");
  await expect.poll(focused).toBe("heading: Keyboard");
  expect(await named("StaticText")).toContain("Read the cell’s neighbours aloud");
  await tabTo(/^button: Close/);
  await page.keyboard.press("Enter");
  await expect.poll(focused).toBe("gridcell: covered, row 3, column 4");

  await tabTo(/^button: More/);
  await page.keyboard.press("Enter");
  await expect.poll(focused).toBe("heading: Dropsweeper");
  await tabTo(/^button: Settings/);
  await page.keyboard.press("Enter");
  await expect.poll(focused).toBe("heading: Settings");
  await tabTo(/^button: Close/);
  await page.keyboard.press("Enter");
  await expect.poll(focused).toBe("button: More");
});
