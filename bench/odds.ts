import { existsSync, readFileSync } from "node:fs";
import { probabilities } from "../core/mines/analysis.ts";
import { POSITION_ROWS, type Position, PRESETS } from "../core/mines/board.ts";
import { scatter } from "../core/mines/deal/scatter.ts";
import { hintFor } from "../core/mines/hint/hint.ts";
import { seededRandom } from "../core/random.ts";
import { formatRows, parseRows } from "../core/rows.ts";
import { median, quantile } from "./quantile.ts";
import { playOut } from "./self-play.ts";
import { printTable } from "./table.ts";
import { yardstick } from "./tatham.ts";

interface Sample {
  readonly rows: string[];
  readonly mines: number;
}

const SAMPLES = new URL("../../shared/data/mines/expert-positions.jsonl", import.meta.url);
const WARM_UPS = 5;
const ROUNDS = 9;

/** Milliseconds for each sample: its median over the rounds, each of which goes once through all samples. */
function timesOf(samples: Sample[], work: (sample: Sample) => unknown): number[] {
  const times = samples.map((): number[] => []);
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    samples.forEach((sample, place) => {
      const began = performance.now();
      work(sample);
      if (round >= 0) times[place].push(performance.now() - began);
    });
  }
  return times.map((rounds) => median(rounds));
}

/** Every so many positions of the solver's own games, at Expert's density. */
function playedPositions(width: number, height: number, every: number, wanted: number): Sample[] {
  const { expert } = PRESETS;
  const size = {
    width,
    height,
    mines: Math.round((width * height * expert.mines) / (expert.width * expert.height)),
  };
  const random = seededRandom("odds");
  const start = (height >> 1) * width + (width >> 1);
  const samples: Sample[] = [];
  let moves = 0;
  const keep = (position: Position): void => {
    if (++moves % every === 0)
      samples.push({ rows: formatRows(position, POSITION_ROWS.alphabet), mines: size.mines });
  };
  while (samples.length < wanted) playOut(scatter(size, start, "opening", random), size.mines, start, keep);
  return samples.slice(0, wanted);
}

export async function run(): Promise<void> {
  const hasSamples = existsSync(SAMPLES);
  const expert: Sample[] = hasSamples
    ? readFileSync(SAMPLES, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : playedPositions(30, 16, 25, 500);
  const odds = ({ rows, mines }: Sample): unknown => probabilities(rows, mines);
  const hint = ({ rows, mines }: Sample): unknown => hintFor(parseRows(rows, POSITION_ROWS), mines, []);
  const T = yardstick();
  const rowsFor = (
    name: string,
    times: number[],
    targets: number[] = [],
  ): Record<string, string | number>[] =>
    [0.5, 0.99].map((share, place) => {
      const ms = quantile(times, share);
      const target = targets[place];
      return {
        Measure: `${name}, ${share === 0.5 ? "median" : "p99"}`,
        µs: ms * 1000,
        Measured: ms < T ? `T/${(T / ms).toFixed(1)}` : `${(ms / T).toFixed(1)} T`,
        Target: target ? `T/${target}` : "",
        Met: target ? (ms <= T / target ? "yes" : "NO") : "",
      };
    });
  printTable(
    `Odds and hints (T = ${T.toFixed(2)} ms; ${expert.length} ${hasSamples ? "public" : "self-played"} Expert positions)`,
    [
      ...rowsFor("Odds, Expert", timesOf(expert, odds), [60, 15]),
      ...rowsFor("Odds, 100×100 mid-game", timesOf(playedPositions(100, 100, 200, 100), odds)),
      ...rowsFor("Hint, Expert, no flags", timesOf(expert, hint)),
    ],
  );
}
