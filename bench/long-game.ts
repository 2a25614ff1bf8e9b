// A move, an undo and a load on 100×100: 12,000 moves into a game against 10 moves into it, in the built extension.
import type { Page } from "playwright-core";
import { canOpen, minesRules } from "../core/mines/game.ts";
import type { MinesSetup } from "../core/mines/setup.ts";
import { type GameRecord, logEntry, stateOf } from "../core/record.ts";
import { runTool } from "../scripts/node-tools.ts";
import { clearLeftovers } from "../tests/browser/harness/leftovers.ts";
import { openSaved, openStage, type Played, playedGame, type Stage } from "./pages/stage.ts";
import { median } from "./quantile.ts";
import { printTable } from "./table.ts";

const SIZE = { width: 100, height: 100, mines: 2063 };
const SLOT = "mines/custom";
/** The rows that stay covered in both games, where the timed moves are made. */
const FREE_ROWS = 12;

/** The cells below the free rows are played from the last one back, and mines are flagged twice over to make up the count. */
function gameOf(moves: number): Played {
  const { save, state: blank } = playedGame(SIZE, 0);
  const { setup } = save.record as GameRecord<MinesSetup>;
  const { layout, counts } = blank;
  const cells = [...layout.cells.keys()].slice(FREE_ROWS * SIZE.width).reverse();
  const mines = cells.filter((cell) => layout.cells[cell]);
  const planned = [
    ...cells.filter((cell) => layout.cells[cell] || counts[cell] > 0),
    ...mines,
    ...mines,
    ...mines,
  ];
  const log = [cells.find((cell) => counts[cell] > 0 && !layout.cells[cell]) ?? 0, ...planned]
    .slice(0, moves)
    .map((cell, move) => logEntry({ kind: layout.cells[cell] ? "flag" : "open", cell, at: move * 400 }))
    .join("");
  const record = { ...save.record, setup, log };
  return { save: { ...save, record, elapsed: moves * 400 }, state: stateOf(minesRules, record) };
}

/** The main thread's CPU time so far, in milliseconds. */
async function cpuClock(page: Page): Promise<() => Promise<number>> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await cdp.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  };
}

type Costs = Record<"A move" | "An undo" | "A load", number[]>;

async function measure(stage: Stage, game: Played, costs: Costs): Promise<void> {
  const page = await openSaved(stage, SLOT, game);
  const cpu = await cpuClock(page);
  async function timed(act: () => Promise<unknown>): Promise<number> {
    const before = await cpu();
    await act();
    await page.waitForTimeout(120);
    return (await cpu()) - before;
  }
  const { faces, layout, counts } = game.state;
  const numbers = [...faces.keys()].filter(
    (cell) => cell % 100 < 12 && canOpen(faces[cell]) && !layout.cells[cell] && counts[cell] > 0,
  );
  async function press(cell: number): Promise<void> {
    await page.hover(`[aria-rowindex="${Math.floor(cell / 100) + 1}"] [aria-colindex="${(cell % 100) + 1}"]`);
    await page.mouse.down();
    await page.waitForTimeout(60);
  }
  for (const cell of numbers.slice(0, 9)) {
    await press(cell);
    costs["A move"].push(await timed(() => page.mouse.up()));
  }
  // Only a loss can be undone.
  for (let undo = 0; undo < 5; undo++) {
    await press(layout.cells.indexOf(1));
    await page.mouse.up();
    await page.waitForSelector("[role=grid][data-status=lost]");
    await page.waitForTimeout(600);
    costs["An undo"].push(await timed(() => page.keyboard.press("u")));
    await page.waitForSelector("[role=grid][data-status=playing]");
  }
  for (let load = 0; load < 3; load++) {
    await page.reload();
    await page.waitForSelector("[role=grid][data-status=playing]");
    await page.waitForTimeout(300);
    // The count starts again with each document.
    costs["A load"].push(await cpu());
  }
  await page.close();
}

export async function run({ long }: { long: boolean }): Promise<void> {
  runTool("tsx", ["scripts/build.ts", "--if-stale", "chrome"]);
  try {
    const stage = await openStage();
    const [early, late] = [10, 12_000].map((moves) => ({
      game: gameOf(moves),
      costs: { "A move": [], "An undo": [], "A load": [] } as Costs,
    }));
    for (let round = 0; round < (long ? 9 : 3); round++) {
      for (const { game, costs } of [early, late]) await measure(stage, game, costs);
    }
    await stage.close();
    const rows = (Object.keys(early.costs) as (keyof Costs)[]).map((measure) => {
      const [first, last] = [early, late].map(({ costs }) => median(costs[measure]));
      return { measure, "ms at 10 moves": first, "ms at 12,000": last, ratio: last / first, target: "≤ 1.5" };
    });
    printTable("A long game on 100×100 in Chromium: the page's CPU time, medians", rows);
  } finally {
    await clearLeftovers();
  }
}
