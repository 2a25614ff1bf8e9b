import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { RULE_SETS, type RuleSet } from "../../core/drops/board.ts";
import {
  type Drops,
  type DropsDeal,
  type DropsSetup,
  type DropsState,
  dropsRules,
  type Run,
} from "../../core/drops/game.ts";
import type { GameRecord } from "../../core/record.ts";
import type { Services } from "../services.ts";
import { createSession } from "../session.ts";
import { createTable, type Source, type Table } from "../table.ts";

export interface Level {
  readonly record: GameRecord<DropsSetup>;
  readonly state: DropsState;
}

export interface DropsTable extends Table<Drops> {
  /** The side of the empty board that stands in until the first is dealt. */
  readonly side: number;
  /** The level after the one just cleared, once it is dealt. */
  readonly upcoming: ReadonlySignal<DropsSetup | undefined>;
  /** The level before this one, if this page went on from it. */
  readonly cleared: ReadonlySignal<Level | undefined>;
  drop(cell: number): void;
  /** Deals what follows a cleared level of a run, and leaves that level in view. */
  dealAhead(): void;
  /** Goes on to the upcoming level. */
  nextLevel(): void;
}

export interface DropsOptions {
  readonly slot: string;
  /** Gives the first level of a run, or a single board. */
  readonly source: Source<DropsSetup>;
  /** The rules that the source is expected to deal for. */
  readonly rules?: RuleSet;
}

export const levelSource =
  ({ solver }: Services, rules: RuleSet, run: Run): Source<DropsSetup> =>
  (search) =>
    solver.run("dealDrops", { rules, run }, search);

export const newRun = (rules: RuleSet, deal: DropsDeal, seed: string): Run => ({
  deal,
  seed,
  level: 1,
  shots: RULE_SETS[rules].startShots,
  score: 0,
});

export function createDropsTable(services: Services, options: DropsOptions): DropsTable {
  const session = createSession(services, dropsRules, options.slot, { showsClock: false });
  const table = createTable(session, options.source);
  const { record, state } = session;
  const upcoming = signal<DropsSetup>();
  const cleared = signal<Level>();
  const closing = new AbortController();
  /** The ids of the last levels for which par was sought, and the next one dealt. */
  let solvedFor: string | undefined;
  let dealtFor: string | undefined;

  function findPar(): void {
    const kept = record.peek();
    if (!kept || kept.setup.proven !== undefined || solvedFor === kept.id) return;
    solvedFor = kept.id;
    services.solver.run("dropsPar", kept.setup, closing).then(
      (par) => {
        const last = cleared.peek();
        if (record.peek()?.id === kept.id) session.amend(par);
        else if (last?.record.id === kept.id) {
          cleared.value = { ...last, record: { ...last.record, setup: { ...kept.setup, ...par } } };
        }
      },
      () => {
        solvedFor = undefined;
      },
    );
  }

  function dealAhead(): void {
    const kept = record.peek();
    const game = state.peek();
    findPar();
    if (!kept?.setup.run || game?.status !== "won") return;
    if (dealtFor === kept.id && (upcoming.peek() || table.dealing.progress.peek() !== undefined)) return;
    dealtFor = kept.id;
    upcoming.value = undefined;
    const { run, rules } = kept.setup;
    const next = { ...run, level: run.level + 1, shots: game.shots, score: game.score };
    table.dealing.start(levelSource(services, rules, next), (setup) => {
      upcoming.value = setup;
    });
  }

  return {
    ...table,
    side: RULE_SETS[options.rules ?? "instant"].side,
    upcoming,
    // Another page may have played on, or begun a new run.
    cleared: computed(() => {
      const [last, run] = [cleared.value?.record.setup.run, record.value?.setup.run];
      return last && last.seed === run?.seed && last.level + 1 === run.level ? cleared.value : undefined;
    }),
    dealAhead,
    drop(cell) {
      // The board on view is about to be replaced by a new run's.
      if (table.dealing.progress.peek() !== undefined) return;
      session.play({ kind: "drop", cell });
      dealAhead();
    },
    nextLevel() {
      session.catchUp();
      const kept = record.peek();
      const setup = upcoming.peek();
      upcoming.value = undefined;
      if (!setup || !kept || kept.id !== dealtFor) return;
      cleared.value = { record: kept, state: state.peek() as DropsState };
      // Help used on one level marks the rest of the run.
      session.begin(setup, kept.assists);
    },
    newGame() {
      const kept = record.peek();
      upcoming.value = undefined;
      if (!kept || kept.setup.run) table.newGame();
      else if (kept.log) session.begin(kept.setup, kept.setup.puzzle ? [] : ["seen"]);
    },
    dispose() {
      closing.abort();
      table.dispose();
    },
  };
}
