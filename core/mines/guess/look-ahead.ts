/**
 * Scores a guess by the chance of living through it and through the move after it. Each number that the cell
 * may show is counted exactly: it either frees a cell that teaches something, or leaves another guess.
 */
import { BIT_COUNT, type Clues } from "../odds/clues.ts";
import { type Count, countArrangements, stepsOfLastCount } from "../odds/count.ts";
import { type Odds, oddsByCell } from "../odds/odds.ts";
import { unlessTangled } from "../odds/tangled.ts";
import { type Toss, tossesOf } from "./coin-tosses.ts";
import { isDead } from "./dead-cells.ts";

export const P = {
  steps: 1_500_000,
  second: 0.2,
  progress: 0.01,
  toss: 0.9,
  more: 0,
  window: 0.88,
  end: 1500,
  endSteps: 2e6,
  near: 12,
};

/** Rounding may part two chances that are equal. */
const TOLERANCE = 1e-9;

export class LookAhead {
  private readonly clues: Clues;
  private readonly count: Count;
  private readonly odds: Odds;
  private readonly trial: Clues;
  private steps = 0;

  /** The clues must leave no cell certain. */
  constructor(clues: Clues, count: Count) {
    this.clues = clues;
    this.count = count;
    this.odds = oddsByCell(clues, count);
    this.trial = clues.clone();
  }

  bestCell(): number {
    const { clues } = this;
    const tosses = tossesOf(clues, (suppose) => this.chanceOf(this.countIf(suppose)));
    for (const { cells, loss } of tosses) {
      const free = cells.find(
        (cell) => loss > (1 - this.safety(cell)) * (1 - TOLERANCE) && !isDead(clues, cell),
      );
      if (free !== undefined) return free;
    }
    const candidates = this.candidates(tosses);
    let best = candidates[0].cell;
    let bestScore = 0;
    for (const { cell, worth } of candidates) {
      if (worth < P.window * candidates[0].worth || this.steps > P.steps) break;
      const scale = worth / this.safety(cell);
      const score = scale * this.scoreOf(cell, bestScore / scale);
      if (score > bestScore * (1 + TOLERANCE)) [best, bestScore] = [cell, score];
    }
    return best;
  }

  private safety(cell: number): number {
    return 1 - (this.odds[cell] ?? 1);
  }

  /** The cells worth a look, by their safety with the tosses that they would settle; dead ones as a last resort. */
  private candidates(tosses: Toss[]): { cell: number; worth: number }[] {
    const { clues } = this;
    const saved = new Map<number, number>();
    for (const { cells, missing, loss } of tosses) {
      for (const cell of [...cells, ...missing]) saved.set(cell, (saved.get(cell) ?? 0) + loss);
    }
    const frontier = new Set(
      this.count.regions.flatMap(({ groups }) => groups.flatMap(({ cells }) => cells)),
    );
    const cells = [...frontier, ...outsideCandidates(clues, frontier, saved)];
    const living = cells.filter((cell) => !isDead(clues, cell));
    return (living.length > 0 ? living : cells)
      .map((cell) => {
        const safety = this.safety(cell);
        return { cell, worth: safety + P.toss * Math.min(saved.get(cell) ?? 0, safety, 1 - safety) };
      })
      .sort((a, b) => b.worth - a.worth);
  }

  /** Gives up, with 0, as soon as the score cannot pass `floor`. */
  private scoreOf(cell: number, floor: number): number {
    const { need, around } = this.clues;
    let unseen = this.safety(cell);
    let score = 0;
    for (let mines = 0; mines <= BIT_COUNT[around[cell]] && unseen > TOLERANCE; mines++) {
      if (score + unseen * (1 + P.progress + P.more) <= floor) return 0;
      const after = this.countIf((trial) => trial.open(cell, mines - need[cell]));
      if (!after) continue;
      const chance = this.chanceOf(after);
      // A dead cell that slipped through would be credited with the move after it, which is there to make anyway.
      if (chance > this.safety(cell) - TOLERANCE && this.trial.safe.length === 0)
        return chance * chance * prospectOf(this.trial, after);
      unseen -= chance;
      score += chance * prospectOf(this.trial, after);
    }
    return score;
  }

  private countIf(suppose: (trial: Clues) => void): Count | undefined {
    if (this.steps > P.steps) return undefined;
    suppose(this.trial.copy(this.clues));
    if (!this.trial.propagate()) return undefined;
    const count = unlessTangled(() => countArrangements(this.trial));
    this.steps += stepsOfLastCount();
    return count;
  }

  private chanceOf(count: Count | undefined): number {
    return count?.arrangements.over(this.count.arrangements) ?? 0;
  }
}

/** How safe the next move that teaches something is, with a little for having a second choice. */
function prospectOf(clues: Clues, { regions, outside, outsideOdds }: Count): number {
  let freed = clues.safe.filter((cell) => !isDead(clues, cell)).length;
  let safest = outside > 0 ? 1 - outsideOdds : 0;
  let second = outside > 1 ? safest : 0;
  if (safest === 1) freed += outside;
  for (const { groups } of regions) {
    for (const { cells, odds } of groups) {
      const safety = 1 - odds;
      if (odds > 0 && safety <= second) continue;
      for (const cell of cells) {
        if (isDead(clues, cell)) continue;
        if (odds === 0) freed++;
        second = Math.max(second, Math.min(safest, safety));
        safest = Math.max(safest, safety);
      }
    }
  }
  if (freed > 1) return 1 + P.progress + P.more * (1 - 2 / freed);
  if (freed === 1) return P.progress + 1 - P.second + P.second * (safest === 1 ? second : safest);
  if (safest === 0) return clues.unknownCount === 0 ? 1 : 0.5;
  return (1 - P.second) * safest + P.second * (second || safest);
}

/** Cells that touch no number: those beside the frontier or a toss, and one of each kind from the open field. */
function outsideCandidates(clues: Clues, frontier: Set<number>, tossed: Map<number, number>): number[] {
  const byRoom: number[] = [];
  const beside: { cell: number; strangers: number }[] = [];
  const isFrontier = new Uint8Array(clues.known.length);
  for (const cell of frontier) isFrontier[cell] = 1;
  const extra: number[] = [];
  for (const cell of clues.unknownCells()) {
    if (isFrontier[cell]) continue;
    const around = clues.unknownAround(cell);
    let strangers = 0;
    for (const near of around) strangers += 1 - isFrontier[near];
    if (strangers < around.length) beside.push({ cell, strangers });
    else if (tossed.has(cell)) extra.push(cell);
    else byRoom[around.length] ??= cell;
  }
  beside.sort((a, b) => a.strangers - b.strangers);
  return [
    ...byRoom.filter(() => true).slice(0, 2),
    ...beside.slice(0, P.near).map(({ cell }) => cell),
    ...extra,
  ];
}
