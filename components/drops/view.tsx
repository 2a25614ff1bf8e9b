import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isOver } from "../../core/game.ts";
import { dropsText } from "../../locales/drops/board.ts";
import { gameText } from "../../locales/game.ts";
import type { DropsController } from "../../state/drops/controller.ts";
import type { Gesture } from "../board/gestures.ts";
import { useServices, useText } from "../context.ts";
import { type AppControls, Frame } from "../game/frame.tsx";
import { useKeys } from "../game/keys.ts";
import { useSpeech } from "../game/speech.ts";
import { useLater } from "../game/use-later.ts";
import { HINT_ICON, IconButton, RESTART_ICON } from "../icon.tsx";
import { lazy } from "../lazy.tsx";
import { DropsBoard, loadChain } from "./board.tsx";
import { type Play, positionOf } from "./play.ts";
import { Readings } from "./readings.tsx";

const PREVIEW_ICON =
  "M3 12c4.5-8.5 13.5-8.5 18 0-4.5 8.5-13.5 8.5-18 0Zm9 2.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5Z";
const UNDO_ICON = "M9 5 4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H10";

const Note = lazy(() => import("./note.tsx").then((module) => module.Note));
const Banner = lazy(() => import("./banner.tsx").then((module) => module.Banner));

interface DropsViewProps extends AppControls {
  readonly controller: DropsController;
  /** Stands under the board while there is nothing else to say, such as a puzzle's lesson. */
  readonly caption?: ComponentChildren;
  /** The main button under a cleared single board. */
  readonly onward?: ComponentChildren;
  /** The best score's reading, given the score on view. */
  best?(score?: number): ComponentChildren;
}

/** Ten Drops as far as the first click needs it. All else is fetched when the player shows interest. */
export function DropsView({ controller, modeBar, after, caption, onward, best }: DropsViewProps): VNode {
  const services = useServices();
  const text = useText(dropsText);
  const common = useText(gameText);
  const [speech, say] = useSpeech();
  const isTouched = useRef(false);
  const play = useMemo(
    (): Play => ({
      services,
      controller,
      say,
      cursor: signal(0),
      scene: signal(),
      aid: signal(),
      isPreviewing: signal(false),
      playback: signal(),
      hurried: signal(),
    }),
    [services, controller, say],
  );
  const { side, dealing } = controller;
  const { scene, isPreviewing } = play;
  const game = controller.state.value;
  const record = controller.record.value;
  const turn = controller.turn.value;
  const setup = record?.setup;
  const playback = play.playback.value;
  const state = playback?.state ?? game ?? { width: side, height: side, cells: new Uint8Array(side * side) };
  const aid = play.aid.value?.position === positionOf(controller) ? play.aid.value : undefined;
  const seen = scene.value ?? playback?.state ?? game;
  const isEnded = game && isOver(game.status);

  const [, withActions] = useLater(controller, async () => {
    const actions = await import("./actions.ts");
    return () => actions;
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: each move is reported once
  useLayoutEffect(() => turn && withActions((actions) => actions.report(play)), [turn]);

  function newGame(): void {
    controller.newGame();
    withActions((actions) => actions.greet(play));
  }
  const hint = (): void => withActions((actions) => actions.hint(play));
  const takeBack =
    controller.replaced.value &&
    ((): void => {
      controller.takeBack();
      say(common.takenBack);
    });
  const undo = takeBack ?? ((): void => withActions((actions) => actions.undo(play)));
  const togglePreview = (): void => withActions((actions) => actions.togglePreview(play));
  useKeys({
    n: newGame,
    f2: newGame,
    h: hint,
    u: undo,
    z: undo,
    v: togglePreview,
    s: () => withActions((actions) => actions.readStatus(play)),
    a: () => withActions((actions) => actions.readAround(play)),
  });

  function onPoint(cell?: number): void {
    controller.wake();
    withActions();
    Note.preload();
    Banner.preload();
    loadChain().catch(() => {});
    if (isPreviewing.peek() && !isTouched.current) withActions((actions) => actions.preview(play, cell));
  }

  function onGesture(gesture: Gesture | "key", cell: number): void {
    const status = controller.state.peek()?.status;
    const isFinger = isTouched.current && gesture !== "key";
    // A finger that lingers still means a tap.
    if (!status || (gesture === "secondary" && !isFinger)) return;
    if (isOver(status)) withActions((actions) => actions.hurry(play));
    else if (isFinger && isPreviewing.peek() && aid?.previewed !== cell)
      withActions((actions) => actions.preview(play, cell));
    else controller.drop(cell);
  }

  const isOpening = !record?.log && (setup?.run?.level ?? 1) === 1;
  const idle = caption ?? (isOpening && <p>{text.begin}</p>);
  const hasNews =
    isEnded || aid || dealing.failed.value || controller.cleared.value || record?.assists.length;
  return (
    <Frame
      game="drops"
      grid={state}
      modeBar={modeBar}
      speech={speech}
      onTakeBack={aid || dealing.failed.value ? undefined : takeBack}
      note={hasNews ? <Note play={play} aid={aid} idle={idle} after={after} onward={onward} /> : idle}
      tools={
        <>
          <IconButton d={HINT_ICON} label={text.hint} disabled={isEnded && !scene.value} onClick={hint} />
          <IconButton
            d={PREVIEW_ICON}
            label={text.preview}
            pressed={isPreviewing.value}
            onClick={togglePreview}
          />
          <IconButton
            d={UNDO_ICON}
            label={text.undo}
            disabled={!takeBack && (!game?.clicks || (game.status === "won" && !scene.value))}
            onClick={undo}
          />
          <IconButton
            d={RESTART_ICON}
            label={setup && !setup.run ? text.restart : common.newGame}
            onClick={newGame}
          />
        </>
      }
    >
      <div class="drops-area">
        <DropsBoard
          state={{ ...state, status: game?.status }}
          turn={playback ? playback.turn : turn}
          marks={scene.value ? undefined : (playback ?? aid)?.marks}
          scene={scene}
          cursor={play.cursor}
          onPoint={onPoint}
          onPress={(press) => {
            if (!press) return;
            isTouched.current = press.gesture === "tap";
            onPoint(press.cell);
          }}
          onGesture={onGesture}
        >
          {isEnded && !playback && <Banner play={play} />}
        </DropsBoard>
        <Readings setup={setup} seen={seen}>
          {best?.((playback ? game : seen)?.score)}
        </Readings>
      </div>
    </Frame>
  );
}
