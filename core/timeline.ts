import type { GameTypes, Move, Rules } from "./game.ts";

/** A state is kept after every so many moves, so reaching any move applies fewer than this. */
export const CHECKPOINT_EVERY = 16;

export interface Timeline<K extends GameTypes> {
  /** The state after `step` moves. */
  stateAt(step: number): K["state"];
  /** How far on the game is after each count of moves, from none to all. */
  readonly progress: readonly number[];
}

export function timelineOf<K extends GameTypes>(
  rules: Rules<K>,
  setup: K["setup"],
  moves: readonly Move<K["kind"]>[],
  progressOf: (state: K["state"]) => number,
): Timeline<K> {
  let state = rules.start(setup);
  const checkpoints = [state];
  const progress = [progressOf(state)];
  for (const [place, move] of moves.entries()) {
    state = rules.apply(state, move).state;
    progress.push(progressOf(state));
    if ((place + 1) % CHECKPOINT_EVERY === 0) checkpoints.push(state);
  }
  return {
    progress,
    stateAt(step) {
      const checkpoint = Math.floor(step / CHECKPOINT_EVERY);
      return moves
        .slice(checkpoint * CHECKPOINT_EVERY, step)
        .reduce((before, move) => rules.apply(before, move).state, checkpoints[checkpoint]);
    },
  };
}
