import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { DropsSetup } from "../../core/drops/game.ts";
import type { Services } from "../services.ts";
import { type DropsController, levelSource } from "./controller.ts";

/** The searches that follow a first click, and the way from one level of a run to the next. */
export interface Progression {
  /** The level after the one just cleared, once it is dealt. */
  readonly upcoming: ReadonlySignal<DropsSetup | undefined>;
  /** Finds the board's par, and deals the next level if this one is cleared. Neither is done twice. */
  lookAhead(): void;
  /** Goes on to the upcoming level. */
  nextLevel(): void;
}

function createProgression(controller: DropsController, services: Services): Progression {
  const { record, state, cleared, dealing } = controller;
  const dealt = signal<{ after: string; setup: DropsSetup }>();
  // A deal under way means that the player has asked for a new run.
  const upcoming = computed(() =>
    dealt.value?.after === record.value?.id && dealing.progress.value === undefined
      ? dealt.value?.setup
      : undefined,
  );
  let solvedFor: string | undefined;

  function findPar(): void {
    const kept = record.peek();
    if (!kept || kept.setup.proven !== undefined || solvedFor === kept.id) return;
    solvedFor = kept.id;
    services.solver.run("dropsPar", kept.setup, { signal: controller.closed }).then(
      (par) => {
        const last = cleared.peek();
        if (record.peek()?.id === kept.id) controller.amend(par);
        else if (last?.record.id === kept.id) {
          cleared.value = { ...last, record: { ...last.record, setup: { ...kept.setup, ...par } } };
        }
      },
      () => {
        solvedFor = undefined;
      },
    );
  }

  function dealNext(): void {
    const [kept, game] = [record.peek(), state.peek()];
    if (!kept?.setup.run || game?.status !== "won") return;
    if (upcoming.peek() || dealing.progress.peek() !== undefined) return;
    const { run, rules } = kept.setup;
    const next = { ...run, level: run.level + 1, shots: game.shots, score: game.score };
    dealing.start(levelSource(services, rules, next), (setup) => {
      dealt.value = { after: kept.id, setup };
    });
  }

  return {
    upcoming,
    lookAhead() {
      if (controller.closed.aborted) return;
      dealNext();
      findPar();
    },
    nextLevel() {
      controller.catchUp();
      const [kept, game, setup] = [record.peek(), state.peek(), upcoming.peek()];
      if (!kept || !game || !setup) return;
      cleared.value = { record: kept, state: game };
      // Help used on one level marks the rest of the run.
      controller.begin(setup, kept.assists);
    },
  };
}

const progressions = new WeakMap<DropsController, Progression>();

/** It stands apart from the table so that the first board need not wait for it. */
export function progressionOf(controller: DropsController, services: Services): Progression {
  const progression = progressions.get(controller) ?? createProgression(controller, services);
  progressions.set(controller, progression);
  return progression;
}
