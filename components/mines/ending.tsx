import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bestTimeName } from "../../core/mines/basics.ts";
import { dealNameOf } from "../../core/mines/setup.ts";
import type { Bests } from "../../core/progress/bests.ts";
import { resultModeOf } from "../../core/slot.ts";
import { gameText } from "../../locales/game.ts";
import { endingText } from "../../locales/mines/ending.ts";
import type { MinesController } from "../../state/mines/controller.ts";
import { useServices, useText } from "../context.ts";
import "../controls/cards.css";
import "../game/ending.css";
import { CUP_ICON, Icon } from "../icon.tsx";
import { inTenths } from "./seconds.ts";

interface WinProps {
  controller: MinesController;
  /** The bests as they stood before the last move, if it was made on this page. */
  bestsBefore?: Bests;
}

interface EndingProps extends WinProps {
  /** Why the game was lost, once that is known. */
  cause?: ComponentChildren;
  /** What the app shows under the buttons. */
  afterResult?: ComponentChildren;
  after: ComponentChildren;
  onAgain(): void;
}

/** A gap too small for tenths keeps the digits that show it. */
const gapOf = (ms: number): string => (ms < 100 ? `${ms / 1000}` : (ms / 1000).toFixed(1));

/** The time, and how it compares with the player's own. A record gets a card. */
function Win({ controller, bestsBefore }: WinProps): VNode | null {
  const text = useText(endingText);
  const { profile } = useServices();
  const record = controller.record.value;
  if (!record) return null;
  const { assists, setup } = record;
  const ms = controller.clock.read();
  const mode = resultModeOf(controller.slot);
  const name = bestTimeName(mode, dealNameOf(setup));
  const best = profile.best?.(name);
  const before = bestsBefore?.[name];
  const isRecord = best === ms && before !== ms && assists.length === 0;
  const winStreak = profile.winStreak?.(mode) ?? 0;

  function comparison(): string | undefined {
    if (assists.length > 0) return `${assists}` === "flag-count" ? text.assistedByFlags : text.assisted;
    if (isRecord) return bestsBefore && (before ? text.faster(gapOf(before - ms)) : text.firstTime);
    if (best === undefined || best > ms) return undefined;
    return best === ms ? text.level : text.behind(gapOf(ms - best));
  }

  return (
    <div class={isRecord ? "outcome new-best" : "outcome"}>
      {isRecord && <Icon d={CUP_ICON} />}
      <p class="big-figure">
        {inTenths(ms)}
        <small> {text.unit}</small>
      </p>
      <p class="verdict won">
        <strong>
          {isRecord ? text.best : text.won}
          {!isRecord && assists.length === 0 && winStreak > 1 && ` · ${text.winStreak(winStreak)}`}
        </strong>{" "}
        <small>{comparison()}</small>
      </p>
    </div>
  );
}

/** The result of a finished game, under its board. */
export function Ending({ cause, afterResult, after, onAgain, ...win }: EndingProps): VNode | null {
  const text = useText(endingText);
  const common = useText(gameText);
  const { controller } = win;
  // The move that ends a game is painted first.
  const [isDue, setIsDue] = useState(!controller.turn.peek());
  useEffect(() => setIsDue(true), []);
  if (!isDue) return null;
  const isWon = controller.state.value?.status === "won";
  const hasMoreBoards = controller.isBlank;
  // The app brings a daily's result, which is more than its time, and its main button.
  const isWonDaily = isWon && controller.slot.kind === "daily";
  return (
    <div class={isWon ? "ending" : "ending brief"}>
      {isWon ? (
        !isWonDaily && <Win {...win} />
      ) : (
        <p class="verdict lost">
          <strong>{text.lost}</strong> {cause}
        </p>
      )}
      <div class="actions">
        {!isWonDaily && (
          <button type="button" class="primary" onClick={onAgain}>
            {hasMoreBoards ? common.playAgain : text.retry}
          </button>
        )}
        {!isWon && (
          <button type="button" class="plain" onClick={controller.undo}>
            {text.undo}
          </button>
        )}
        {!isWon && hasMoreBoards && (
          <button type="button" class="plain" onClick={controller.retry}>
            {text.retry}
          </button>
        )}
        {after}
      </div>
      {afterResult}
    </div>
  );
}
