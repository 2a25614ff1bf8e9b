import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type DropsSetup, type DropsState, dropsRules } from "../../core/drops/game.ts";
import { cellAt } from "../../core/grid.ts";
import { playText } from "../../locales/drops/play.ts";
import { useText } from "../context.ts";
import type { Play } from "./play.ts";

/** How long each click is pointed out before it is made. */
const POINTING_MS = 520;

/** The level as it began, with as many more shots as the line may need. */
function startFor(setup: DropsSetup, line: readonly number[]): DropsState {
  for (let start = dropsRules.start(setup); ; start = { ...start, shots: start.shots + 1 }) {
    const end = line.reduce((state, cell) => dropsRules.apply(state, { kind: "drop", cell }).state, start);
    if (end.status !== "lost" || start.shots >= line.length) return start;
  }
}

interface PlaybackProps {
  readonly play: Play;
  readonly setup: DropsSetup;
  readonly line: readonly number[];
  onEnd(): void;
}

/** Plays a level's solution on its board, for as long as it is mounted. */
export function Playback({ play, setup, line, onEnd }: PlaybackProps): VNode {
  const { services, playback, scene } = play;
  const text = useText(playText);
  const isShort = useSignal(false);
  const clicks = playback.value?.state.clicks ?? 0;
  const isWaiting = !scene.value && services.visible.value;

  // biome-ignore lint/correctness/useExhaustiveDependencies: one playback to a mounting
  useLayoutEffect(() => {
    const state = startFor(setup, line);
    isShort.value = state.shots !== setup.run?.shots;
    playback.value = { state };
    play.say(text.solutionCells(line.map((cell) => cellAt(setup, cell))));
    return () => {
      playback.value = undefined;
    };
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a step follows each settled click
  useLayoutEffect(() => {
    const step = playback.peek();
    const move = { kind: "drop", cell: line[clicks] } as const;
    if (!step || !isWaiting) return;
    if (clicks === line.length) return services.time.after(2 * POINTING_MS, onEnd);
    playback.value = { ...step, marks: { [move.cell]: "hint" } };
    return services.time.after(POINTING_MS, () => {
      const { state, events } = dropsRules.apply(step.state, move);
      playback.value = { state, turn: { move, before: step.state, after: state, events } };
    });
  }, [clicks, isWaiting]);

  return (
    <p class="verdict">
      <strong>{text.solutionStep(Math.max(clicks, 1), line.length)}</strong>
      {isShort.value && <small>{text.tooFewShots(setup.run?.shots ?? 0)}</small>}
    </p>
  );
}
