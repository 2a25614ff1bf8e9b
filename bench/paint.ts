// The first paint of the game and of Today, and the frames of Minesweeper's motion.
import { setTimeout as sleep } from "node:timers/promises";
import { PRESETS } from "../core/mines/board.ts";
import { runTool } from "../scripts/node-tools.ts";
import { clearLeftovers } from "../tests/browser/harness/leftovers.ts";
import { paintTime, withSavedExpert } from "./pages/first-paint.ts";
import { running, SPY } from "./pages/idle.ts";
import { FLOOR, openSaved, openStage, playedGame, type Stage, store } from "./pages/stage.ts";
import { median } from "./quantile.ts";
import { printTable, type Row } from "./table.ts";

const FRAME_MS = 1000 / 60;

/** The gaps between frames, from a release of the button until the last effect has gone. */
const FRAME_GAPS = `window.gaps = new Promise((resolve) => addEventListener("mouseup", () => {
  const gaps = [];
  let last = performance.now();
  requestAnimationFrame(function look(now) {
    gaps.push(now - last);
    last = now;
    if (gaps.length < 3 || document.querySelector("canvas")) requestAnimationFrame(look);
    else resolve(gaps);
  });
}, { once: true, capture: true })), 0`;

async function pinTwelveLinks(stage: Stage): Promise<void> {
  const links = Array.from({ length: 12 }, (_, place) => [
    `link/bench.${place}`,
    [place, `https://site${place}.example/`, `Site ${place}`],
  ]);
  const now = Date.now();
  const entry = { v: 1, at: now, today: Math.floor(now / 864e5), zone: 0 };
  await store(stage, { "outbox:links": { ...entry, settings: Object.fromEntries(links) } });
}

async function chooseNewTab(stage: Stage, name: RegExp): Promise<void> {
  stage.show();
  const page = await stage.open("newtab.html#settings");
  await page.locator("dialog").getByRole("button", { name }).click();
  await page.locator(".links a").nth(11).waitFor({ state: "attached" });
  await page.close();
  // The background script syncs the links, which must be over before any timing.
  await sleep(2000);
}

/** The floor, our page and any other build's are opened in turn. */
async function paintRows(
  [stage, other]: [ours: Stage, other?: Stage],
  surface: "newTab" | "popup",
  rounds: number,
  { page, target }: { page: string; target: string },
): Promise<Row[]> {
  const times: number[][] = [[], [], []];
  for (let round = 0; round < rounds; round++) {
    times[0].push(await paintTime(stage, surface, FLOOR));
    times[1].push(await paintTime(stage, surface));
    if (other) times[2].push(await paintTime(other, surface));
  }
  const ours = median(times[1]);
  const row = (peer: string, target: string, ms: number): Row => ({
    measure: `${page} ÷ ${peer}`,
    target,
    measured: ours / ms,
    from: `${ours.toFixed(0)} ÷ ${ms.toFixed(0)} ms`,
  });
  const toFloor = row("floor", target, median(times[0]));
  return other ? [toFloor, row("the other build", "≤ 1", median(times[2]))] : [toFloor];
}

/** Ten mines leave one opening over nearly all 480 cells, larger than any real Expert board's, and it wins. */
async function framesRow(stage: Stage, rounds: number): Promise<Row> {
  let [onTime, due] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    const game = playedGame({ ...PRESETS.expert, mines: 10 }, 0);
    const page = await openSaved(stage, "mines/expert", game);
    const safe = page.locator("[role=gridcell]");
    while (!(await page.$("[data-status=won]"))) {
      const states = await safe.evaluateAll((all) => all.map((each) => each.getAttribute("data-state")));
      const cell = states.findIndex((state, place) => state === "covered" && !game.state.layout.cells[place]);
      await safe.nth(cell).hover();
      await sleep(300);
      await page.evaluate(FRAME_GAPS);
      await page.mouse.down();
      await page.mouse.up();
      const gaps = await page.evaluate<number[]>("gaps");
      if (gaps.length <= 3) throw new Error("The move was not animated.");
      if (cell !== 0 && !(await page.$("[data-status=won]"))) continue;
      // A late frame counts as every frame that it stood in for.
      onTime += gaps.filter((gap) => gap < 1.5 * FRAME_MS).length;
      due += gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / FRAME_MS)), 0);
    }
    await page.close();
  }
  const measure = "Frames on time in the largest opening and the win, %";
  return { measure, target: "≥ 95", measured: (100 * onTime) / due, from: `${onTime} of ${due}` };
}

async function idleRow(stage: Stage, measure: string, target: string): Promise<Row> {
  const page = await stage.context.newPage();
  await page.addInitScript(SPY);
  await page.goto("chrome://newtab");
  await sleep(1500);
  const measured = await running(page);
  await page.close();
  return { measure: `Timers, animations and workers: ${measure}`, target, measured, from: "" };
}

/** `against` is the folder of another build for Chrome, such as the last release's. */
export async function run({ long, against }: { long: boolean; against?: string }): Promise<void> {
  runTool("wxt", ["build", "--level", "warn"]);
  const rounds = long ? 61 : 11;
  try {
    const stage = await withSavedExpert(await openStage());
    await pinTwelveLinks(stage);
    await chooseNewTab(stage, /^Game/);
    const other = against === undefined ? undefined : await withSavedExpert(await openStage(against));
    const target = "≤ 1.4";
    const rows = [
      ...(await paintRows([stage, other], "newTab", rounds, { page: "New tab: Expert board", target })),
      ...(await paintRows([stage, other], "popup", rounds, { page: "Popup: Expert board", target })),
      await idleRow(stage, "the game", "0"),
      await framesRow(stage, long ? 9 : 3),
    ];
    await chooseNewTab(stage, /^Today/);
    rows.push(
      ...(await paintRows([stage], "newTab", rounds, { page: "Today with twelve links", target: "≤ 1.2" })),
      await idleRow(stage, "Today, with its minute's tick", "1"),
    );
    printTable("First paint and motion in Chromium", rows);
  } finally {
    await clearLeftovers();
  }
}
