import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { writeCode } from "../../../core/share/code.ts";
import { launchChromium } from "../harness/chromium.ts";
import { launchFirefox } from "../harness/firefox.ts";
import { serve } from "../harness/server.ts";
import { minesSetup } from "../playing.ts";
import { guest, SCRIPT, STRICT, writeHost } from "./guest.ts";
import { pack, projectWith } from "./installed.ts";

const CORNERS = "*..*/..../..../....";
let project;
let strict;

beforeAll(async () => {
  project = projectWith(pack());
  strict = await serve(project, { headers: STRICT });
});

describe.each([
  ["Chromium", launchChromium],
  ["Firefox", launchFirefox],
])("in %s", (_, launch) => {
  let browser;
  let page;
  let allowedFaults;
  beforeAll(async () => {
    browser = await launch();
    page = await browser.newPage();
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    expect((await page.evaluate("faults")).filter((fault) => fault !== allowedFaults)).toEqual([]);
  });

  /** Returns the elements with the ids a, b and c. */
  async function host(body, { server = strict, allow, ...options } = {}) {
    allowedFaults = allow;
    writeHost(project, body, options);
    await page.goto(server.url);
    return ["#a", "#b", "#c"].map((id) => guest(page, id));
  }
  const heard = (type) => page.evaluate(`heard.filter((event) => event.type === "${type}")`);
  const both = "<dropsweeper-mines id=a></dropsweeper-mines><dropsweeper-drops id=b></dropsweeper-drops>";

  async function expectBothDeal([mines, drops]) {
    await mines.click(4, 4);
    await expect.poll(async () => (await mines.rows())[4][4]).toBe("0");
    await drops.click(0, 0);
    await expect.poll(async () => (await heard("start")).map(({ game }) => game)).toEqual(["mines", "drops"]);
  }

  test("Minesweeper is played to a win by mouse and keys, and tells the page", async () => {
    const [mines] = await host(`<dropsweeper-mines id=a board="${CORNERS}"></dropsweeper-mines>`);
    await mines.click(0, 0, "right");
    await mines.click(3, 3);
    await expect.poll(mines.rows).toEqual(["F...", "1111", "0000", "0000"]);
    await mines.click(0, 1);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect.poll(() => mines.text("note")).toContain("3BV");
    expect(await page.evaluate("heard")).toMatchObject([
      { type: "move", kind: "flag", cell: [0, 0], status: "ready" },
      { type: "start", game: "mines", width: 4, height: 4 },
      { type: "move", kind: "open", cell: [3, 3], status: "playing" },
      { type: "move", cell: [0, 1] },
      { type: "move", cell: [0, 2], status: "won" },
      { type: "end", won: true, assisted: false, clicks: 4, timeMs: expect.any(Number) },
    ]);
    expect(await page.evaluate("localStorage.length")).toBe(0);
  });

  test("Ten Drops is played to its end, with par and a hint", async () => {
    const [drops] = await host(
      '<dropsweeper-drops id=a board="300/000/004" rules="flight"></dropsweeper-drops>',
    );
    await drops.click(2, 2);
    await expect.poll(drops.rows).toEqual(["300", "000", "000"]);
    await expect.poll(drops.text).toMatch(/Par\s*3/);
    await drops.press("Hint");
    await expect
      .poll(() => drops.inside((root) => root.querySelector("[data-mark=hint]")?.ariaLabel))
      .toContain("row 1, column 1");
    await drops.click(0, 0);
    await drops.click(0, 0);
    await expect
      .poll(() => heard("end"))
      .toMatchObject([{ game: "drops", won: true, clicks: 3, assisted: true }]);
  });

  test("both deal in a worker, and hints and odds are fetched only on use", async () => {
    strict.requests.length = 0;
    const [mines, drops] = await host(both.replace("id=a", "id=a seed=hints preset=intermediate"));
    await Promise.all([mines.ready(), drops.ready()]);
    expect(strict.requests.filter((path) => /aide|tasks/.test(path))).toEqual([]);
    await expectBothDeal([mines, drops]);
    await mines.press("Odds");
    await expect
      .poll(() => mines.inside((root) => root.querySelectorAll("[aria-label*='%']").length))
      .toBeGreaterThan(0);
    await mines.press("Hint");
    await expect
      .poll(() =>
        mines.inside(
          (root) =>
            root.querySelector(".advice p") && getComputedStyle(root.querySelector(".advice")).display,
        ),
      )
      .toBe("flex");
    expect(await page.evaluate("window.hasWorkerAnswered")).toBe(true);
    expect(
      strict.requests.filter((path) => !/^\/($|host|watch|node_modules\/dropsweeper\/dist\/)/.test(path)),
    ).toEqual([]);
  });

  test("the page's styles stay outside, and its custom properties and narrow column are obeyed", async () => {
    const [mines, drops] = await host(`<div>${both.replace("id=a", "id=a preset=expert")}</div>`);
    await Promise.all([mines.ready(), drops.ready()]);
    await page.evaluate(() => {
      document.querySelector("div").style.cssText = "width: 280px; --dropsweeper-tile: rgb(1, 2, 3)";
    });
    const measure = (root, element) => {
      const [bar, board, cell] = [".bar", ".board", "[role=gridcell]"].map((part) =>
        root.querySelector(part),
      );
      const { fontSize, fontStyle, letterSpacing, textTransform, textIndent, direction } =
        getComputedStyle(bar);
      return {
        type: [fontSize, fontStyle, letterSpacing, textTransform, textIndent, direction].join(" "),
        width: element.scrollWidth,
        pans: board.scrollWidth > board.clientWidth,
        cell: cell.offsetWidth,
        tile: getComputedStyle(cell).backgroundColor,
      };
    };
    const shared = { type: "14px normal normal none 0px ltr", width: 280 };
    expect(await mines.inside(measure)).toEqual({ ...shared, pans: true, cell: 24, tile: "rgb(1, 2, 3)" });
    expect(await drops.inside(measure)).toMatchObject({ ...shared, pans: false, cell: 50 });
  });

  test("it takes keys only while focused, and the wheel scrolls the page", async () => {
    const [mines] = await host(`<dropsweeper-mines id=a board="${CORNERS}"></dropsweeper-mines>`);
    await mines.click(3, 3);
    await mines.inside((root) => root.activeElement.blur());
    await page.keyboard.press("n");
    expect(await mines.status()).toBe("playing");
    await mines.click(3, 3);
    await page.keyboard.press("n");
    await expect.poll(mines.status).toBe("ready");
    const before = await page.evaluate("scrollY");
    await (launch === launchChromium ? page.mouse.wheel(0, 200) : page.mouse.wheel({ deltaY: 200 }));
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(before);
  });

  test("moved, or removed and put back, it keeps its game; while removed it holds no timer or worker", async () => {
    const [mines, drops] = await host(both.replace("id=a", "id=a preset=intermediate seed=moved"));
    await expectBothDeal([mines, drops]);
    const moves = () => page.evaluate(() => [a, b].map((each) => JSON.parse(each.save()).record.log));
    const [rows, played] = [await mines.rows(), await moves()];
    await page.evaluate(() => document.body.append(a));
    expect(await page.evaluate("timers.size")).toBeGreaterThan(0);
    await page.evaluate(() => {
      window.kept = [a, b];
      for (const each of kept) each.remove();
    });
    await expect.poll(() => page.evaluate("[workers.size, timers.size]"), { timeout: 900 }).toEqual([0, 0]);
    await page.evaluate(() => document.body.append(...kept));
    await expect.poll(mines.rows).toEqual(rows);
    await drops.ready();
    expect(await moves()).toEqual(played);
  });

  test("ten are independent, and a second copy of the script is harmless", async () => {
    const others = `<dropsweeper-mines board="${CORNERS}"></dropsweeper-mines>`.repeat(9);
    const [mines] = await host(
      `<dropsweeper-mines id=a board="${CORNERS}"></dropsweeper-mines>${others}<script type="module" src="${SCRIPT}?again"></script>`,
    );
    await mines.click(0, 0);
    const statuses = () =>
      page.evaluate(() =>
        Array.from(
          document.querySelectorAll("dropsweeper-mines"),
          (each) => each.shadowRoot.querySelector("[role=grid]")?.dataset.status,
        ),
      );
    await expect.poll(statuses).toEqual(["lost", ...Array(9).fill("ready")]);
  });

  test("properties set before the upgrade count, and several changes deal once", async () => {
    const [mines, drops] = await host(both, { early: 'a.width = 5; a.height = " 4 "; b.rules = " FLIGHT";' });
    await expect.poll(mines.rows).toEqual(Array(4).fill("....."));
    await drops.ready();
    expect(await page.evaluate("[a.width, a.getAttribute('width'), a.preset, a.daily]")).toEqual([
      5,
      "5",
      null,
      null,
    ]);
    expect(await drops.rows()).toHaveLength(6);
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.name === "dealDrops") window.deals = (window.deals ?? 0) + 1;
        post.call(this, message);
      };
      Object.assign(b, { rules: "instant", difficulty: "hard", seed: "x" });
      // Alone, the first of these would be too many mines.
      Object.assign(a, { mines: 50, width: 10, height: 10 });
    });
    await expect.poll(mines.rows).toHaveLength(10);
    await expect.poll(async () => (await drops.status()) && (await drops.rows()).length).toBe(5);
    expect([await page.evaluate("deals"), await heard("error")]).toEqual([1, []]);
  });

  test("a seed and a date give the boards that the core gives", async () => {
    const core = await import(join(project, "node_modules/dropsweeper/dist/core/index.js"));
    const [seeded, daily, drops] = await host(`<dropsweeper-mines id=a seed=" Lesson "></dropsweeper-mines>
      <dropsweeper-mines id=b daily="2027-02-01"></dropsweeper-mines><dropsweeper-drops id=c daily="2027-02-01"></dropsweeper-drops>`);
    const layout = core.mines.generate({ width: 9, height: 9, mines: 10, start: [2, 3], seed: "lesson" });
    const laid = (each) => each.inside((_, element) => JSON.parse(element.save())?.record.setup.layout);
    await seeded.click(2, 3);
    await expect.poll(() => laid(seeded)).toBe(minesSetup(layout).layout);
    await expect.poll(() => laid(daily)).toBe(minesSetup(core.daily("mines", "2027-02-01").layout).layout);
    await expect.poll(drops.rows).toEqual(core.daily("drops", "2027-02-01").board);
  });

  test("language and theme change without touching the game", async () => {
    const [mines] = await host(
      `<dropsweeper-mines id=a board="${CORNERS}" theme=" Dark "></dropsweeper-mines>`,
    );
    const ground = () =>
      mines.inside((root) => getComputedStyle(root.querySelector("[part=frame]")).backgroundColor);
    await mines.click(3, 3);
    expect(await ground()).toBe("rgb(36, 41, 67)");
    await page.evaluate(() => {
      document.documentElement.lang = "zh-Hans";
      a.theme = "classic";
    });
    await expect.poll(mines.text).toContain("剩余雷数");
    await expect.poll(ground).toBe("rgb(198, 198, 198)");
    await page.evaluate("a.lang = 'EN'");
    await expect.poll(mines.text).toContain("Mines left");
    expect(await mines.status()).toBe("playing");
  });

  test("a bad attribute is named with what it allows, and the game under way stays", async () => {
    const code = writeCode({ game: "mines", setup: minesSetup(CORNERS.split("/")) });
    const [mines, drops] = await host(
      `<dropsweeper-mines id=a board="${code}"></dropsweeper-mines><dropsweeper-drops id=b board="${code}"></dropsweeper-drops>`,
    );
    await expect.poll(drops.text).toContain("the other game’s");
    await mines.click(3, 3);
    for (const [attribute, value, words] of [
      ["preset", "<img src=x>", "“preset” must be one of: beginner, intermediate, expert, custom."],
      ["width", "101", "“width” must be a whole number from 1 to 100."],
      ["height", "2.5", "from 1 to 100"],
      ["mines", "81", "from 1 to 80"],
      ["deal", "fair", "no-guess, opening, safe"],
      ["daily", "2027-02-30", "YYYY-MM-DD"],
      ["theme", "pink", "system, dark, light"],
      ["lang", "<b>", "language tag"],
      ["board", "*../..", "equal rows of * and ."],
      ["board", "../..", "with a mine and a safe cell"],
      ["board", code.slice(0, -1), "cut off"],
      ["board", `${code.slice(0, -1)}U`, "damaged"],
    ]) {
      await mines.inside((_, element, given) => element.setAttribute(...given), [attribute, value]);
      await expect.poll(() => mines.text("message")).toContain(words);
      expect((await heard("error")).at(-1)).toMatchObject({
        id: "a",
        attribute,
        message: await mines.text("message"),
      });
      await page.evaluate(`a.removeAttribute("${attribute}"); a.board = "${code.toLowerCase()}"`);
      await expect.poll(() => mines.text("message")).toBe("");
    }
    expect([await mines.status(), (await heard("error")).length]).toEqual(["playing", 13]);
  });

  test("a code shows its start cell, the result to beat and the verdict", async () => {
    const setup = minesSetup(["*..", "...", "..."], { start: 8, toBeat: 60_000, toBeatAssisted: true });
    const [mines] = await host(
      `<dropsweeper-mines id=a board="${writeCode({ game: "mines", setup })}"></dropsweeper-mines>`,
    );
    await expect.poll(() => mines.text("bar")).toContain("To beat (assisted) 60.000 s");
    expect(await mines.inside((root) => root.querySelector("[data-mark=start]").ariaLabel)).toContain(
      "row 3, column 3",
    );
    await mines.click(2, 2);
    await expect.poll(() => mines.text("note")).toContain("You beat the sender by 60.000 s");
  });

  test("a game is saved, restarted and restored; a bad save is refused", async () => {
    const [mines] = await host(both.replace("id=a", `id=a board="${CORNERS}"`));
    await mines.click(3, 3);
    const [rows, saved] = [await mines.rows(), await page.evaluate("a.save()")];
    await page.evaluate("a.restart()");
    await expect.poll(mines.status).toBe("ready");
    const restore = (id, text) =>
      page.evaluate(
        `${id}.restore(${JSON.stringify(text)}).then(() => "restored", (error) => error.message)`,
      );
    expect(await restore("a", saved)).toBe("restored");
    expect(await restore("a", saved.slice(0, -9))).toContain("not the whole text");
    expect(await restore("a", saved.replace('"mines":2', '"mines":3'))).toContain("damaged");
    expect(await restore("a", saved.replace('"v":1', '"v":2'))).toContain("newer version");
    expect(await restore("b", saved)).toContain("not saved by <dropsweeper-drops>");
    await expect.poll(mines.rows).toEqual(rows);
    expect(await restore("a", readFileSync("tests/fixtures/share/saved-v1.json", "utf8"))).toBe("restored");
    await expect.poll(mines.rows).toEqual(["F1.", "...", "..."]);
  });

  test("a storage key keeps the game across visits, and blocked storage loses only that", async () => {
    const body = `<dropsweeper-mines id=a storage-key="Blog" preset="intermediate"></dropsweeper-mines>`;
    let [mines] = await host(body);
    await mines.click(3, 3);
    await expect.poll(mines.status).toBe("playing");
    const rows = await mines.rows();
    [mines] = await host(body);
    await expect.poll(mines.rows).toEqual(rows);
    await page.evaluate(() => {
      a.remove();
      setTimeout(() => localStorage.clear(), 0);
    });
    [mines] = await host(body, {
      early:
        'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });',
    });
    await mines.click(3, 3);
    await expect.poll(mines.status).toBe("playing");
  });

  test("where the policy refuses workers, the page's thread searches", async () => {
    const server = await serve(project, {
      headers: { "Content-Security-Policy": "default-src 'self'; worker-src 'none'" },
    });
    await expectBothDeal(await host(both, { server, allow: "worker-src" }));
    expect(await page.evaluate("window.hasWorkerAnswered")).toBeUndefined();
  });

  test("from another origin it still has its worker", async () => {
    const cdn = await serve(project, { headers: { "Access-Control-Allow-Origin": "*" } });
    const headers = {
      "Content-Security-Policy": `default-src 'self' ${cdn.url}; worker-src blob: ${cdn.url}`,
    };
    await expectBothDeal(
      await host(both, { server: await serve(project, { headers }), script: cdn.url + SCRIPT }),
    );
    expect(await page.evaluate("window.hasWorkerAnswered")).toBe(true);
  });

  test("each can be imported alone", async () => {
    const [mines] = await host(both, { script: SCRIPT.replace("dropsweeper.js", "mines.js") });
    await mines.ready();
    expect(await page.evaluate("!!customElements.get('dropsweeper-drops')")).toBe(false);
  });
});

test("Chromium plays both by touch at a phone's size, and a swipe over a board scrolls the page", async () => {
  const browser = await launchChromium();
  const page = await browser.newPage({
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    isMobile: true,
  });
  writeHost(
    project,
    `<dropsweeper-mines id=a board="${CORNERS}"></dropsweeper-mines><dropsweeper-drops id=b board="34"></dropsweeper-drops>`,
  );
  await page.goto(strict.url);
  const [mines, drops] = [guest(page, "#a"), guest(page, "#b")];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  const tap = async (game, row, column) => page.touchscreen.tap(...(await game.at(row, column)));

  await tap(mines, 3, 3);
  await touch("touchStart", await mines.at(0, 0));
  await expect.poll(mines.rows).toEqual(["F...", "1111", "0000", "0000"]);
  await touch("touchEnd");
  await tap(mines, 1, 1);
  await expect.poll(mines.status).toBe("won");
  await tap(drops, 0, 1);
  await tap(drops, 0, 0);
  await expect.poll(drops.status).toBe("won");

  await page.evaluate("a.restart()");
  const [x, y] = await mines.at(3, 1);
  await touch("touchStart", [x, y]);
  for (const up of [40, 80, 120]) await touch("touchMove", [x, y - up]);
  await touch("touchEnd");
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(50);
  expect(await page.evaluate("[document.documentElement.scrollWidth, faults]")).toEqual([320, []]);
  expect(await mines.status()).toBe("ready");
});
