import { batch, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { PageEnvironment, Stop } from "./environment.ts";

export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8];
const FRAME_MS = 33;

/** Where a replay stands. It knows only when each move was made, so it serves any game. */
export interface Playback {
  /** The moves made so far, which is also the place of the move to come. */
  readonly step: ReadonlySignal<number>;
  readonly time: ReadonlySignal<number>;
  readonly isPlaying: ReadonlySignal<boolean>;
  readonly speed: Signal<number>;
  /** When each move comes, never falling. */
  readonly times: readonly number[];
  readonly duration: number;
  /** Plays or pauses. At the end, it plays from the start. */
  toggle(): void;
  /** Pauses just before a move. */
  seek(step: number): void;
  /** Pauses at a time. */
  scrub(time: number): void;
  dispose: Stop;
}

/** How many of the times are earlier than `time`. */
function countBefore(times: readonly number[], time: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function createPlayback(
  env: Pick<PageEnvironment, "time" | "visible">,
  moveTimes: readonly number[],
  firstStep: number,
): Playback {
  let duration = 0;
  const times = moveTimes.map((at) => {
    duration = Math.max(duration, at);
    return duration;
  });
  const step = signal(firstStep);
  const time = signal(times[firstStep] ?? duration);
  const isPlaying = signal(false);
  const speed = signal(1);
  let cancelFrame: Stop | undefined;

  function pause(): void {
    cancelFrame?.();
    isPlaying.value = false;
  }

  function show(to: number): void {
    time.value = Math.min(Math.max(to, 0), duration);
    step.value = to >= duration ? times.length : countBefore(times, to);
  }

  function playOn(): void {
    const from = env.time.steady();
    cancelFrame = env.time.after(FRAME_MS, () =>
      batch(() => {
        show(time.peek() + Math.max(env.time.steady() - from, 1) * speed.peek());
        if (step.peek() < times.length) playOn();
        else pause();
      }),
    );
  }

  const seek = (to: number): void =>
    batch(() => {
      pause();
      step.value = Math.min(Math.max(to, 0), times.length);
      time.value = times[step.peek()] ?? duration;
    });

  const stopLooking = effect(() => {
    if (!env.visible.value) pause();
  });

  return {
    step,
    time,
    isPlaying,
    speed,
    times,
    duration,
    seek,
    scrub: (to) =>
      batch(() => {
        pause();
        show(to);
      }),
    toggle: () =>
      batch(() => {
        if (isPlaying.peek()) return pause();
        if (step.peek() === times.length) {
          step.value = 0;
          time.value = 0;
        }
        isPlaying.value = true;
        playOn();
      }),
    dispose() {
      stopLooking();
      pause();
    },
  };
}
