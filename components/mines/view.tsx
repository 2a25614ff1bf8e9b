import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import { isOver } from "../../core/game.ts";
import { neighbours } from "../../core/grid.ts";
import { COVERED, PRESETS } from "../../core/mines/board.ts";
import { canOpen, isOpen, type MinesState } from "../../core/mines/game.ts";
import { gameText } from "../../locales/game.ts";
import { minesText } from "../../locales/mines.ts";
import type { Intent, MinesTable } from "../../state/mines/table.ts";
import { Board } from "../board/board.tsx";
import type { Gesture, Press } from "../board/gestures.ts";
import { useHost, useText } from "../context.ts";
import { DealingNote } from "../game/dealing.tsx";
import { Frame, type Trimmings } from "../game/frame.tsx";
import { useKeys } from "../game/keys.ts";
import { useSpeech } from "../game/speech.ts";
import { CLOCK_ICON, FLAG_ICON, Icon, IconButton, PAUSE_ICON, PLAY_ICON, RESTART_ICON } from "../icon.tsx";
import { lazy } from "../lazy.tsx";
import { faceCodes, lookOf, markCode } from "./faces.tsx";
import { refusalOf, reportOf } from "./report.ts";

const Ending = lazy(() => import("./ending.tsx").then((module) => module.Ending));

function intentOf(gesture: Gesture | "key", isFlagMode: boolean, face: number): Intent {
  if (gesture === "both") return "chord";
  if (gesture === "key" || (gesture === "tap" && isOpen(face))) return "open-or-chord";
  if (isOpen(face)) return gesture === "secondary" ? "mark" : "open";
  return (gesture === "secondary") === isFlagMode ? "open" : "mark";
}

function pressedCells(game: MinesState, cell: number, intent: Intent, clickChord: boolean): number[] {
  if (intent === "mark") return [];
  const isChord = isOpen(game.faces[cell]) && (clickChord || intent !== "open");
  return (isChord ? neighbours(game, cell) : intent === "chord" ? [] : [cell]).filter((near) =>
    canOpen(game.faces[near]),
  );
}

function Gauge({
  icon,
  label,
  children,
}: {
  icon: string;
  label: string;
  children: ComponentChildren;
}): VNode {
  return (
    <span class="gauge" title={label}>
      <Icon d={icon} />
      <span class="unseen">{label}</span>
      <b>{children}</b>
    </span>
  );
}

export function MinesView({ table, doors, after }: Trimmings & { table: MinesTable }): VNode {
  const host = useHost();
  const text = useText(minesText);
  const common = useText(gameText);
  const [speech, say] = useSpeech();
  const press = useSignal<Press>();
  const cursor = useSignal(0);
  const pointed = useRef<number | undefined>(undefined);
  const look = useCallback((code: number) => lookOf(text, code), [text]);
  const { dealing, flagMode } = table;
  const game = table.state.value;
  const record = table.record.value;
  const turn = table.turn.value;
  const isPaused = table.paused.value;
  const size = game ?? PRESETS.beginner;
  const start = game?.status === "ready" ? record?.setup.start : undefined;
  const refusal = turn && refusalOf(text, turn);

  useLayoutEffect(() => {
    if (start !== undefined) cursor.value = start;
  }, [start, cursor]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each move is reported once
  useLayoutEffect(() => {
    if (!turn) return;
    const [words, cue] = reportOf(text, turn, table.clock.read());
    say(words);
    if (cue) host.sound(cue);
    Ending.preload();
  }, [turn]);

  const newGame = (): void => {
    table.newGame();
    say(common.newGame);
  };
  const togglePause = (): void => {
    table.pause(!isPaused);
    if (table.paused.peek() !== isPaused) say(isPaused ? text.resume : text.paused);
  };
  useKeys({
    f: () => table.act("mark", pointed.current ?? cursor.peek()),
    n: newGame,
    f2: newGame,
    p: togglePause,
  });

  const intent = (gesture: Gesture | "key", cell: number): Intent =>
    intentOf(gesture, flagMode.peek(), table.state.peek()?.faces[cell] ?? COVERED);

  function onPoint(cell?: number): void {
    pointed.current = cell;
    if (cell === undefined) return;
    table.wake();
    if (!record?.setup.layout) host.solver.warm();
  }

  const codes = game && !isPaused ? faceCodes(game) : new Uint32Array(size.width * size.height).fill(COVERED);
  if (game && !isPaused && !isOver(game.status)) {
    const held = press.value;
    const { clickChord } = host.profile.settings.value;
    const pressed = held ? pressedCells(game, held.cell, intent(held.gesture, held.cell), clickChord) : [];
    for (const cell of pressed) codes[cell] |= markCode("pressed");
    if (start !== undefined && codes[start] === COVERED) codes[start] |= markCode("start");
    if (refusal && !held) codes[turn.move.cell] |= markCode("refused");
  }

  function note(): ComponentChildren {
    if (dealing.progress.value !== undefined)
      return <DealingNote dealing={dealing} onCancel={game && dealing.cancel} />;
    if (dealing.failed.value) {
      return (
        <div class="actions" role="alert">
          {game ? text.noneFound : common.dealFailed}
          <button type="button" onClick={game ? table.dealOpening : newGame}>
            {game ? text.dealOpening : common.tryAgain}
          </button>
        </div>
      );
    }
    if (game && isOver(game.status)) return <Ending table={table} after={after} onAgain={newGame} />;
    if (refusal) return <p>{refusal}</p>;
    return game?.status === "ready" && <p>{start === undefined ? text.begin : text.beginAtStart}</p>;
  }

  return (
    <Frame
      game="mines"
      grid={size}
      doors={doors}
      speech={speech}
      note={note()}
      gauges={
        <>
          <Gauge icon={FLAG_ICON} label={text.minesLeft}>
            {game?.status === "won" ? 0 : size.mines - (game?.flags ?? 0)}
          </Gauge>
          <Gauge icon={CLOCK_ICON} label={text.seconds}>
            {table.clock.seconds}
          </Gauge>
        </>
      }
      tools={
        <>
          <IconButton
            d={FLAG_ICON}
            label={text.flagMode}
            pressed={flagMode.value}
            onClick={() => {
              flagMode.value = !flagMode.value;
            }}
          />
          <IconButton
            d={isPaused ? PLAY_ICON : PAUSE_ICON}
            label={isPaused ? text.resume : text.pause}
            disabled={game?.status !== "playing"}
            onClick={togglePause}
          />
          <IconButton d={RESTART_ICON} label={common.newGame} onClick={newGame} />
        </>
      }
    >
      <div class="stage">
        <Board
          grid={size}
          label={text.board(size.width, size.height, size.mines)}
          status={game?.status}
          codes={codes}
          look={look}
          cursor={cursor}
          onPoint={onPoint}
          onPress={(held) => {
            press.value = held;
          }}
          onGesture={(gesture, cell) => (isPaused ? togglePause() : table.act(intent(gesture, cell), cell))}
        />
        {isPaused && (
          <div class="curtain">
            <button type="button" class="primary" onClick={togglePause}>
              <Icon d={PLAY_ICON} />
              {text.resume}
            </button>
          </div>
        )}
      </div>
    </Frame>
  );
}
