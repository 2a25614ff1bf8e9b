import { RULE_SETS, type RuleSet } from "../../core/drops/board.ts";
import {
  type Drops,
  type DropsDeal,
  type DropsSetup,
  dropsRules,
  type Run,
  waterOf,
} from "../../core/drops/game.ts";
import { dealRandom } from "../../core/drops/random-deal.ts";
import { seededRandom } from "../../core/random.ts";
import type { Services } from "../services.ts";
import { createSession } from "../session.ts";
import { createTable, type Source, type Table } from "../table.ts";

export interface DropsTable extends Table<Drops> {
  /** Goes on from a cleared level of a run. */
  nextLevel(): void;
}

export interface DropsOptions {
  readonly slot: string;
  /** Gives the first level of a run, or a single board. */
  readonly source: Source<DropsSetup>;
}

export function levelSource(_: Services, rules: RuleSet, run: Run): Source<DropsSetup> {
  return () => {
    const board = dealRandom(rules, seededRandom(`${run.seed}/${run.level}`));
    return { rules, run, width: board.width, height: board.height, water: waterOf(board) };
  };
}

export const newRun = (rules: RuleSet, deal: DropsDeal, seed: string): Run => ({
  deal,
  seed,
  level: 1,
  shots: RULE_SETS[rules].startShots,
  score: 0,
});

export function createDropsTable(services: Services, { slot, source }: DropsOptions): DropsTable {
  const session = createSession(services, dropsRules, slot, { showsClock: false });
  const table = createTable(session, source);

  function nextLevel(): void {
    const cleared = session.record.peek();
    const game = session.state.peek();
    if (!cleared?.setup.run || game?.status !== "won") return;
    const { run, rules } = cleared.setup;
    const next = { ...run, level: run.level + 1, shots: game.shots, score: game.score };
    table.dealing.start(levelSource(services, rules, next), (setup) => {
      session.catchUp();
      // Help used on one level marks the rest of the run.
      if (session.record.peek()?.id === cleared.id) session.begin(setup, cleared.assists);
    });
  }

  return { ...table, nextLevel };
}
