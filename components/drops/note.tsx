import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isOver } from "../../core/game.ts";
import { playText } from "../../locales/drops/play.ts";
import { gameText } from "../../locales/game.ts";
import { progressionOf } from "../../state/drops/progression.ts";
import { useText } from "../context.ts";
import { hurry } from "./actions.ts";
import { Ending } from "./ending.tsx";
import "./note.css";
import { Stars } from "../controls/stars.tsx";
import type { Aid, Play } from "./play.ts";
import { againstPar, starsOf } from "./words.ts";

interface NoteProps {
  readonly play: Play;
  readonly aid?: Aid;
  /** What stands here while there is no news. */
  readonly idle: ComponentChildren;
  readonly after?: ComponentChildren;
  readonly onward?: ComponentChildren;
}

/** Under the board: help, the last level's result, or how the game ended. */
export function Note({ play, aid, idle, after, onward }: NoteProps): VNode | null {
  const { controller, services } = play;
  const text = useText(playText);
  const common = useText(gameText);
  const [record, state, last] = [controller.record.value, controller.state.value, controller.cleared.value];
  const run = record?.setup.run;
  const isLevelCleared = run && state?.status === "won";
  const isLost = state?.status === "lost";

  // A level that was lost before its par was found needs that for its solution.
  useLayoutEffect(() => {
    if (isLost) progressionOf(controller, services).lookAhead();
  }, [isLost, controller, services]);

  if (controller.dealing.failed.value) {
    return (
      <div class="actions" role="alert">
        {common.dealFailed}
        <button type="button" onClick={isLevelCleared ? () => hurry(play) : controller.newGame}>
          {common.tryAgain}
        </button>
      </div>
    );
  }
  if (!record || !state) return null;
  if (isLevelCleared && !controller.turn.value) {
    return (
      <div class="actions">
        <button type="button" class="primary" onClick={() => hurry(play)}>
          {text.nextLevel}
        </button>
        {after}
      </div>
    );
  }
  if (isOver(state.status) && !isLevelCleared) {
    const isSettling = play.scene.value && !play.playback.value;
    return isSettling ? null : <Ending play={play} level={{ record, state }} after={after} onward={onward} />;
  }

  // Another page may have played on, or a new run begun.
  const lastRun = last?.record.setup.run;
  const cleared = lastRun && lastRun.seed === run?.seed && lastRun.level + 1 === run.level ? last : undefined;
  const stars = cleared && starsOf(cleared);
  const caveat = run
    ? record.assists.length > 0 && text.assisted
    : record.assists.includes("hint") && text.hinted;
  const lastLevel = cleared?.record.setup.run && (
    <div class="actions last-level">
      <b>{text.level(cleared.record.setup.run.level)}</b>
      {stars && <Stars stars={stars} />}
      {againstPar(text, cleared)}
      {after}
    </div>
  );
  return (
    <>
      {aid ? <p class="aid">{aid.words}</p> : (lastLevel ?? idle)}
      {caveat && <small class="caveat">{caveat}</small>}
    </>
  );
}
