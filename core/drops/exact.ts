import type { Grid } from "../grid.ts";
import type { Board } from "../rows.ts";
import type { OnProgress } from "../search.ts";
import type { RuleSet } from "./board.ts";
import { FlightChains } from "./chains-flight.ts";
import { InstantChains } from "./chains-instant.ts";
import { DeadEnds } from "./dead-ends.ts";
import { type Lanes, lanesOf } from "./lanes.ts";
import { Ledger } from "./ledger.ts";

const PROGRESS_REPORTS = 50;

/** Decides whether boards of one shape can be cleared in so many clicks. Its questions share one budget. */
export class ExactSearch {
  steps = 0;
  private readonly rules: RuleSet;
  private readonly lanes: Lanes;
  private readonly budget: number;
  private readonly onProgress: OnProgress | undefined;
  private readonly deadEnds: DeadEnds;

  constructor(grid: Grid, rules: RuleSet, budget: number, onProgress?: OnProgress) {
    this.rules = rules;
    this.lanes = lanesOf(grid);
    this.budget = budget;
    this.onProgress = onProgress;
    this.deadEnds = new DeadEnds(grid.width * grid.height, budget);
  }

  /** Once the budget is spent, finding no solution proves nothing. */
  get exhausted(): boolean {
    return this.steps > this.budget;
  }

  /** A solution of at most `allowed` clicks, if there is one and the budget lasts. */
  within(board: Board, allowed: number): number[] | undefined {
    const { lanes, deadEnds } = this;
    const ledger = new Ledger(board, lanes, allowed);
    if (ledger.slack < 0) return undefined;
    const size = board.cells.length;
    const budget = this.budget - this.steps;
    const triggers: [cell: number, paidFrom: number][] = [];
    let reportAt = 0;

    const settled = (): boolean => {
      if (ledger.drops === 0) return true;
      if (ledger.spare === 0 || chains.steps > budget) return false;
      chains.steps += size >> 3;
      if (!deadEnds.visit(ledger)) return false;
      if (chains.steps >= reportAt) {
        reportAt = chains.steps + this.budget / PROGRESS_REPORTS;
        this.onProgress?.(Math.min(1, (this.steps + chains.steps) / this.budget));
      }
      ledger.beginChain();
      const { mark, spent } = ledger;
      for (let cell = 0; cell < size; cell++) {
        if (chains.start(cell)) {
          triggers.push([cell, spent]);
          return true;
        }
        ledger.rewind(mark);
      }
      return false;
    };
    const chains = new (this.rules === "instant" ? InstantChains : FlightChains)(
      ledger,
      lanes,
      budget,
      settled,
    );

    const cleared = settled();
    this.steps += chains.steps;
    if (!cleared) return undefined;
    this.deadEnds.forget();
    return inPlayingOrder([...ledger.clicks.subarray(0, ledger.spent)], triggers);
  }
}

/** A chain's top-ups were paid for after the click that starts it, but must be played before. */
function inPlayingOrder(paid: number[], lastChainFirst: [cell: number, paidFrom: number][]): number[] {
  const clicks: number[] = [];
  for (const [cell, paidFrom] of lastChainFirst) {
    const chain = paid.splice(paidFrom);
    clicks.unshift(...chain.filter((other) => other !== cell), ...chain.filter((other) => other === cell));
  }
  return clicks;
}
