import { existsSync, readdirSync, readFileSync } from "node:fs";
import { PRESETS, type Size } from "../core/mines/board.ts";
import { scatter } from "../core/mines/deal/scatter.ts";
import { openFile } from "../core/mines/files/open.ts";
import { canOpen, minesRules } from "../core/mines/game.ts";
import { reviewMines } from "../core/mines/review.ts";
import { laidSetup, type MinesSetup } from "../core/mines/setup.ts";
import { seededRandom } from "../core/random.ts";
import { type GameRecord, logEntry, movesOf } from "../core/record.ts";
import { timelineOf } from "../core/timeline.ts";
import { median } from "./quantile.ts";
import { playOut } from "./self-play.ts";
import { printTable, type Row } from "./table.ts";
import { yardstick } from "./tatham.ts";

type Game = GameRecord<MinesSetup>;

const SAMPLES = new URL("../../shared/data/mines/files/", import.meta.url);
const TARGET = 20;
const ROUNDS = 5;
const SEEKS = 2000;

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const medianMs = (work: () => unknown): number => median(Array.from({ length: ROUNDS }, () => timed(work)));

/** Opens cells one by one with no chord, at an uneven pace that gives the review its pauses to explain. */
function gameOf(setup: MinesSetup, cells: number[]): Game {
  let state = minesRules.start(setup);
  let [at, log] = [0, ""];
  for (const cell of cells) {
    if (!canOpen(state.faces[cell])) continue;
    state = minesRules.apply(state, { kind: "open", cell }).state;
    log += logEntry({ kind: "open", cell, at });
    at += state.clicks % 40 === 0 ? 3000 : 300;
  }
  return { v: 1, id: "bench", game: "mines", setup, log, assists: [] };
}

function wonGames(size: Size, wanted: number): Game[] {
  const random = seededRandom("review");
  const games: Game[] = [];
  while (games.length < wanted) {
    const layout = scatter(size, 0, "opening", random);
    const cells: number[] = [];
    if (playOut(layout, size.mines, 0, (_, cell) => cells.push(cell)))
      games.push(gameOf(laidSetup(layout), cells));
  }
  return games;
}

/** A player who knows the layout and opens it in any order: most moves are guesses, each with a hint to find. */
function luckyGame(size: Size, seed: string): Game {
  const random = seededRandom(seed);
  const layout = scatter(size, 0, "opening", random);
  const safe = [...layout.cells.keys()].filter((cell) => !layout.cells[cell]);
  const order = new Map(safe.map((cell) => [cell, cell === 0 ? -1 : random(2 ** 20)]));
  return gameOf(
    laidSetup(layout),
    safe.sort((a, b) => Number(order.get(a)) - Number(order.get(b))),
  );
}

function sampleGames(): Game[] {
  const names = existsSync(SAMPLES) ? readdirSync(SAMPLES).filter((name) => name.startsWith("expert")) : [];
  return names.flatMap((name) => {
    const file = openFile(readFileSync(new URL(name, SAMPLES)), name);
    return file.kind === "replay" ? [file.record] : [];
  });
}

function reviewRow(name: string, games: Game[]): Row {
  const times = games.map((game) => medianMs(() => reviewMines(game)));
  return {
    Games: `${name} (${games.length})`,
    "Median moves": median(games.map(({ log }) => movesOf(minesRules, log).length)),
    "Median ms": median(times),
    "Slowest ms": Math.max(...times),
    "Slowest, in T": Math.max(...times) / yardstick(),
  };
}

function scrubRow(name: string, { setup, log }: Game): Row {
  const moves = movesOf(minesRules, log);
  const build = (): ReturnType<typeof timelineOf> => timelineOf(minesRules, setup, moves, () => 0);
  const { stateAt } = build();
  const seekAll = (): void => {
    for (let seek = 0; seek < SEEKS; seek++) stateAt((seek * 7919) % (moves.length + 1));
  };
  return {
    Game: name,
    Moves: moves.length,
    "Opening, ms": medianMs(build),
    "A seek, µs": (1000 * medianMs(seekAll)) / SEEKS,
  };
}

export function run({ long }: { long: boolean }): void {
  const solved = wonGames(PRESETS.expert, long ? 100 : 20);
  const firstMs = timed(() => reviewMines(solved[0]));
  const lucky = Array.from({ length: long ? 10 : 3 }, (_, seed) => luckyGame(PRESETS.expert, `${seed}`));
  const sets = Object.entries({
    "Players' replays": sampleGames(),
    "The solver's wins": solved,
    "Blind luck": lucky,
  });
  printTable(
    `A whole Expert review (target: at most ${TARGET} T, where T is ${yardstick().toFixed(2)} ms)`,
    sets.filter(([, games]) => games.length > 0).map(([name, games]) => reviewRow(name, games)),
  );
  console.log(
    `\nThe first review, before any warming of its own, took ${(firstMs / yardstick()).toFixed(1)} T.`,
  );

  const [huge] = wonGames({ width: 100, height: 100, mines: 1200 }, 1);
  const cut = (game: Game, moves: number): Game => ({
    ...game,
    log: `${game.log.split(";", moves).join(";")};`,
  });
  const [first, ...rest] = solved[0].log.split(/(?<=;)/);
  const mine = minesRules.start(solved[0].setup).layout.cells.indexOf(1);
  const fidgeting = logEntry({ kind: "flag", cell: mine, at: 0 }).repeat(50_000);
  printTable("Scrubbing to any move (target: about the same however long the game is)", [
    scrubRow("Expert, short", cut(solved[0], 48)),
    scrubRow("Expert, whole", solved[0]),
    scrubRow("Expert, very long", { ...solved[0], log: first + fidgeting + rest.join("") }),
    scrubRow("100×100, short", cut(huge, 48)),
    scrubRow("100×100, whole", huge),
  ]);
}
