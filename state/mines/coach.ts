import { batch, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { isOpen, type MinesState } from "../../core/mines/game.ts";
import type { Hint } from "../../core/mines/hint/hint.ts";
import type { Judgement } from "../../core/mines/hint/judge.ts";
import { lastMoveOf } from "../../core/mines/last-move.ts";
import { sightOf } from "../../core/mines/sight.ts";
import type { Answer, Ask, TaskName } from "../../core/tasks.ts";
import type { Solver } from "../services.ts";
import type { MinesController } from "./controller.ts";

export interface Advice {
  readonly hint: Hint;
  /** False after the first press, which only marks the numbers to look at. */
  readonly isTold: boolean;
}

/** Hints, odds and the verdict on a loss. Every search is given only what the player sees. */
export interface Coach {
  readonly advice: ReadonlySignal<Advice | undefined>;
  readonly showsOdds: ReadonlySignal<boolean>;
  /** "tangled" where they could not be counted. */
  readonly odds: ReadonlySignal<(number | null)[] | "tangled" | undefined>;
  readonly verdict: ReadonlySignal<Judgement | undefined>;
  readonly isThinking: ReadonlySignal<boolean>;
  /** What the solver could not run for. It is no answer, so it marks nothing as assisted, and can be asked again. */
  readonly failed: ReadonlySignal<"hint" | "odds" | undefined>;
  hint(near: number): void;
  dismiss(): void;
  toggleOdds(): void;
  dispose(): void;
}

/** Runs one search at a time: asking again, or asking nothing, cancels the one before. */
function lane(solver: Solver) {
  let running: AbortController | undefined;
  return {
    cancel: (): void => running?.abort(),
    ask<Name extends TaskName>(
      name: Name,
      ask: Ask<Name>,
      use: (answer: Answer<Name>) => void,
      fail?: () => void,
    ): void {
      running?.abort();
      running = new AbortController();
      const { signal: cancelled } = running;
      solver.run(name, ask, { signal: cancelled }).then(
        (answer) => cancelled.aborted || use(answer),
        () => cancelled.aborted || fail?.(),
      );
    },
  };
}

export function createCoach(solver: Solver, controller: MinesController): Coach {
  const advice = signal<Advice>();
  const showsOdds = signal(false);
  const odds = signal<(number | null)[] | "tangled">();
  const verdict = signal<Judgement>();
  const isThinking = signal(false);
  const failed = signal<"hint" | "odds">();
  const [hints, counts] = [lane(solver), lane(solver)];
  /** The game that the advice was asked in. */
  let advised: MinesState | undefined;
  let seen: { id?: string; game?: MinesState } = {};

  const playing = (): MinesState | undefined => {
    const game = controller.state.peek();
    return game?.status === "playing" && !controller.paused.peek() ? game : undefined;
  };

  function dismiss(): void {
    hints.cancel();
    isThinking.value = false;
    advice.value = undefined;
    failed.value = undefined;
  }

  function countOdds(): void {
    counts.cancel();
    odds.value = undefined;
    const game = controller.state.peek();
    if (game?.status !== "playing" || !showsOdds.peek()) return;
    counts.ask(
      "odds",
      sightOf(game),
      (answer) => {
        controller.assist("odds");
        odds.value = answer ?? "tangled";
      },
      () =>
        batch(() => {
          showsOdds.value = false;
          failed.value = "odds";
        }),
    );
  }

  /** A deduction stays true as the game goes on, so it stays in view while it has a safe cell to offer. */
  function isStillUseful(game: MinesState): boolean {
    const { hint, isTold } = advice.peek() ?? {};
    if (!hint || game.status !== "playing" || game.clicks < (advised?.clicks ?? 0)) return false;
    if (game.safeLeft === advised?.safeLeft) return true;
    return isTold === true && "safe" in hint && hint.safe.some((cell) => !isOpen(game.faces[cell]));
  }

  function follow(game: MinesState | undefined): void {
    const record = controller.record.peek();
    const isSameGame = record?.id === seen.id;
    const isSameSight =
      isSameGame && game?.safeLeft === seen.game?.safeLeft && game?.status === seen.game?.status;
    seen = { id: record?.id, game };
    if (isSameSight && isThinking.peek()) return;
    if (!game || !isSameGame || !isStillUseful(game)) dismiss();
    if (isSameSight) return;
    // Odds left on would mark the next game as assisted before the player noticed.
    if (!isSameGame) showsOdds.value = false;
    verdict.value = undefined;
    countOdds();
    if (game?.status !== "lost" || !record) return;
    const { before, opened } = lastMoveOf(record);
    counts.ask("judge", { ...sightOf(before), opened }, (judgement) => {
      // Before the first move, the one cell known to be safe was the marked start.
      const start = before.status === "ready" ? record.setup.start : undefined;
      verdict.value =
        judgement && start !== undefined
          ? { ...judgement, verdict: "needless-guess", safeCell: start }
          : judgement;
    });
  }

  const stopFollowing = effect(() => {
    const game = controller.state.value;
    untracked(() => follow(game));
  });

  return {
    advice,
    showsOdds,
    odds,
    verdict,
    isThinking,
    failed,
    dismiss,
    hint(near) {
      const game = playing();
      if (!game) return;
      const given = advice.peek();
      if (given && advised?.clicks === game.clicks) {
        advice.value = { ...given, isTold: true };
        return;
      }
      // A second press may come before the first one's answer.
      const isTold = isThinking.peek();
      advised = game;
      isThinking.value = true;
      advice.value = undefined;
      failed.value = undefined;
      hints.ask(
        "hint",
        { ...sightOf(game), near },
        (hint) =>
          batch(() => {
            controller.assist("hint");
            isThinking.value = false;
            advice.value = { hint, isTold: isTold || !("safe" in hint) };
          }),
        () =>
          batch(() => {
            isThinking.value = false;
            failed.value = "hint";
          }),
      );
    },
    toggleOdds() {
      if (!playing()) return;
      failed.value = undefined;
      showsOdds.value = !showsOdds.peek();
      countOdds();
    },
    dispose() {
      stopFollowing();
      hints.cancel();
      counts.cancel();
    },
  };
}
