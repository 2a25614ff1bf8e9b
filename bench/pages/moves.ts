import type { Page } from "playwright-core";
import { PRESETS, type Size } from "../../core/mines/board.ts";
import { canOpen } from "../../core/mines/game.ts";
import { median } from "../quantile.ts";
import type { Row } from "../table.ts";
import { openSaved, openStage, playedGame, type Stage } from "./stage.ts";

const FRAME_MS = 1000 / 60;

/** From the button's release to the end of the first frame that holds the change: frames begun, and work done. */
const NEXT_PAINT = `window.painted = new Promise((resolve) => addEventListener("mouseup", () => {
  const start = performance.now();
  const covered = () => document.querySelectorAll("[data-state=covered]").length;
  const before = covered();
  let frames = 0;
  let script = 0;
  addEventListener("mouseup", () => { script = performance.now() - start; }, { once: true });
  const look = () => {
    frames++;
    const frameStart = performance.now();
    if (covered() === before) return requestAnimationFrame(look);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve({ frames, work: script + performance.now() - frameStart });
    port2.postMessage(0);
  };
  requestAnimationFrame(look);
}, { once: true, capture: true })), 0`;

async function pointAt(page: Page, width: number, cell: number): Promise<void> {
  await page.hover(
    `[aria-rowindex="${Math.floor(cell / width) + 1}"] [aria-colindex="${(cell % width) + 1}"]`,
  );
}

async function timedClick(page: Page, cell: number): Promise<{ frames: number; work: number }> {
  await pointAt(page, 30, cell);
  await page.waitForTimeout(200);
  await page.evaluate(NEXT_PAINT);
  await page.mouse.down();
  await page.waitForTimeout(50);
  await page.mouse.up();
  const { frames, work } = await page.evaluate<{ frames: number; work: number }>("painted");
  // Work that overruns a frame shows that much later.
  return { frames: frames + Math.floor(work / FRAME_MS), work };
}

const loneNumbers = ({ state }: ReturnType<typeof playedGame>): number[] =>
  [...state.faces.keys()].filter(
    (cell) => canOpen(state.faces[cell]) && !state.layout.cells[cell] && state.counts[cell] > 0,
  );

/** Each click is the first on a newly opened page, when no code is warm. */
async function clickRows(stage: Stage, rounds: number): Promise<Row[]> {
  const halfPlayed = playedGame(PRESETS.expert, 0.5);
  // Ten mines leave one opening over nearly all 480 cells, larger than any real Expert board's.
  const nearlyEmpty = playedGame({ ...PRESETS.expert, mines: 10 }, 0);
  const undealt = playedGame(PRESETS.expert, 0);
  const blank = { ...PRESETS.expert, deal: "no-guess", flagWin: true };
  const cases = [
    ["One cell", "1", halfPlayed, loneNumbers(halfPlayed)[0]],
    ["The largest opening", "1", nearlyEmpty, 0],
    [
      "The dealing click",
      "≤ 3",
      { ...undealt, save: { ...undealt.save, record: { ...undealt.save.record, setup: blank } } },
      255,
    ],
  ] as const;
  const rows: Row[] = [];
  for (const [name, target, game, cell] of cases) {
    const clicks = [];
    for (let round = 0; round < rounds; round++) {
      const page = await openSaved(stage, "mines/expert", game);
      clicks.push(await timedClick(page, cell));
      await page.close();
    }
    const from = `${median(clicks.map(({ work }) => work)).toFixed(1)} ms of work`;
    rows.push({
      measure: `${name} on Expert, frames to paint`,
      measured: median(clicks.map(({ frames }) => frames)),
      target,
      from,
    });
  }
  return rows;
}

/** The main thread's CPU time from release until all has been saved and painted, in a half-played game. */
async function moveCost(stage: Stage, slot: string, size: Size): Promise<number> {
  const game = playedGame(size, 0.5);
  const page = await openSaved(stage, slot, game);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async (): Promise<number> =>
    1000 *
    ((await cdp.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ??
      0);
  await page.$eval(".board", (board) => board.scrollTo(0, (board.scrollHeight - board.clientHeight) / 2));
  const costs: number[] = [];
  for (const cell of loneNumbers(game)
    .filter((each) => each % size.width < 30)
    .slice(0, 41)) {
    await pointAt(page, size.width, cell);
    await page.mouse.down();
    await page.waitForTimeout(60);
    const before = await busy();
    await page.mouse.up();
    await page.waitForTimeout(100);
    costs.push((await busy()) - before);
  }
  await page.close();
  return median(costs);
}

export async function moveRows(rounds: number): Promise<Row[]> {
  const stage = await openStage();
  const rows = await clickRows(stage, rounds);
  const expert = await moveCost(stage, "mines/expert", PRESETS.expert);
  const huge = await moveCost(stage, "mines/custom", { width: 100, height: 100, mines: 2063 });
  await stage.close();
  const from = `${huge.toFixed(2)} ÷ ${expert.toFixed(2)} ms`;
  return [
    ...rows,
    { measure: "A one-cell move on 100×100 ÷ on Expert", measured: huge / expert, target: "≤ 2", from },
  ];
}
