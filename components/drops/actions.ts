// What the view's keys and buttons do, apart from adding water.
import { spentOn } from "../../core/drops/attempts.ts";
import { cascade } from "../../core/drops/cascade.ts";
import { dropsLeft } from "../../core/drops/game.ts";
import { isFixed, STONE } from "../../core/drops/pieces.ts";
import { isOver } from "../../core/game.ts";
import { cellAt } from "../../core/grid.ts";
import { dropsDailyText } from "../../locales/drops/daily.ts";
import { type PlayText, playText } from "../../locales/drops/play.ts";
import { gameText } from "../../locales/game.ts";
import type { Level } from "../../state/drops/controller.ts";
import { askHint } from "../../state/drops/hints.ts";
import { progressionOf } from "../../state/drops/progression.ts";
import type { Marks } from "./board.tsx";
import { shake } from "./motions.ts";
import { tickMs } from "./pace.ts";
import { type Help, maySetRecord, positionOf, type Remark, type ViewState } from "./view-state.ts";
import { aroundWords, moveWords, statusWords } from "./words.ts";

/** The frame of a click has enough to do without starting a worker. */
const SEARCH_DELAY_MS = 60;

const previewedAfter = new WeakSet<object>();

const textOf = ({ services }: ViewState): PlayText => playText[services.language.peek()];

function levelOf({ controller }: ViewState): Level | undefined {
  const [record, state] = [controller.record.peek(), controller.state.peek()];
  return record && state && { record, state };
}

/** The level, if it is still being played. Help is about its settled board, so a chain is cut short. */
function levelToHelp(view: ViewState): Level | undefined {
  const level = levelOf(view);
  if (!level || isOver(level.state.status)) return undefined;
  view.scene.value = undefined;
  return level;
}

function show(view: ViewState, remark: Omit<Remark, "position">): void {
  view.remark.value = { ...remark, position: positionOf(view.controller) };
}

function tell(view: ViewState, remark: Omit<Remark, "position">): void {
  show(view, remark);
  view.say(remark.words);
}

/**
 * Whether to give this help now. Past level 1, where a line under the board says so, the first request only
 * warns that the run's chance of a record would end. So it is with the preview and a daily's place.
 */
function isAccepted(view: ViewState, help: Help): boolean {
  const level = levelOf(view);
  const isAtStake =
    maySetRecord(view) && (level?.record.setup.run?.level ?? 1) > 1 && level?.state.status !== "lost";
  const remark = view.remark.peek();
  const isWarned = remark?.warnsOf === help && remark.position === positionOf(view.controller);
  const isDaily = view.controller.slot.kind === "daily";
  if (!isWarned && help === "preview" && isDaily && level && spentOn(level.record, 0).isPlaced) {
    tell(view, { words: dropsDailyText[view.services.language.peek()].previewWarning, warnsOf: help });
    return false;
  }
  if (isAtStake && !isWarned) {
    const text = textOf(view);
    show(view, { words: text.warnings[help], warnsOf: help });
    view.say(text.sentences([text.warnings[help], text.askAgain]));
    return false;
  }
  if (remark?.warnsOf) view.remark.value = undefined;
  return true;
}

/** A click on a stone or a mirror. */
export function refuse(view: ViewState, cell: number): void {
  const isStone = view.controller.state.peek()?.cells[cell] === STONE;
  const { remark, controller, services, area } = view;
  const hinted = remark.peek()?.position === positionOf(controller) ? remark.peek()?.marks : undefined;
  tell(view, { words: textOf(view).refused(isStone), marks: hinted });
  services.sound("refuse");
  if (area.current) shake(area.current, cell, tickMs(services));
}

/** After each move. */
export function report(view: ViewState): void {
  view.services.time.after(SEARCH_DELAY_MS, progressionOf(view.controller, view.services).lookAhead);
  const level = levelOf(view);
  const turn = view.controller.turn.peek();
  if (level && turn) view.say(moveWords(view.services.language.peek(), level, turn));
}

export function announceNewGame(view: ViewState): void {
  view.say(gameText[view.services.language.peek()].newGame);
}

export function readStatus(view: ViewState): void {
  const level = levelOf(view);
  if (level) view.say(statusWords(textOf(view), level));
}

export function readAround(view: ViewState): void {
  const level = levelOf(view);
  if (level) view.say(aroundWords(view.services.language.peek(), level.state, view.cursor.peek()));
}

export function undo(view: ViewState): void {
  const text = textOf(view);
  const game = view.controller.state.peek();
  const canUndo = game?.clicks && game.status !== "won";
  if (canUndo && !isAccepted(view, "undo")) return;
  if (canUndo) view.controller.undo();
  const level = levelOf(view);
  view.say(canUndo && level ? text.sentences([text.undone, statusWords(text, level)]) : text.nothingToUndo);
}

export async function hint(view: ViewState): Promise<void> {
  const level = levelToHelp(view);
  if (!level || !isAccepted(view, "hint")) return;
  const text = textOf(view);
  show(view, { words: text.thinking });
  try {
    const found = await askHint(view.controller, view.services);
    if (!found) return;
    const [row, column] = cellAt(level.state, found.cell).map((place) => place + 1);
    const words = found.affordable
      ? text.hint(row, column, found.solution.length)
      : text.hintShort(row, column);
    view.cursor.value = found.cell;
    tell(view, { words, marks: { [found.cell]: "hint" } });
  } catch {
    tell(view, { words: text.noHint });
  }
}

/** From the keyboard it begins at the cursor, unless the mouse is over a cell. */
export function togglePreview(view: ViewState, isKey = false): void {
  const isOn = !view.isPreviewing.peek();
  const text = textOf(view);
  if (isOn && !isAccepted(view, "preview")) return;
  if (isKey) {
    view.isTouch.value = false;
    view.pointed.value ??= view.cursor.peek();
  } else view.pointed.value = undefined;
  view.isPreviewing.value = isOn;
  view.say(isOn ? text.previewOn : text.previewOff);
}

/** Shows what a click on the cell pointed at would set off. */
export function preview(view: ViewState): void {
  const [game, cell] = [view.controller.state.peek(), view.pointed.peek()];
  view.preview.value = undefined;
  if (!game || isOver(game.status) || cell === undefined || !view.isPreviewing.peek()) return;
  if (isFixed(game.cells[cell])) return;
  view.controller.assist("preview");
  const { board, bursts, events } = cascade(game, cell, game.rules);
  const marks: Marks = Object.fromEntries(
    events.map((event) => [event.cell, board.cells[event.cell] === 0 ? "bursts" : "swells"]),
  );
  const text = textOf(view);
  const outcome = bursts ? text.wouldBurst(bursts, dropsLeft(board)) : text.wouldFill;
  const words = view.isTouch.peek() ? text.sentences([outcome, text.tapAgain]) : outcome;
  view.preview.value = { words, marks, position: positionOf(view.controller) };
  // The summary of the click just made matters more than what a second one would do.
  const turn = view.controller.turn.peek();
  if (turn?.move.cell !== cell || previewedAfter.has(turn)) view.say(words);
  if (turn) previewedAfter.add(turn);
}

/** A click on a finished board skips what is left of its chain, and of the wait for the next level. */
export function skipAhead({ scene, skipped, controller, services }: ViewState): void {
  if (controller.state.peek()?.status === "won" && controller.record.peek()?.setup.run) {
    skipped.value = controller.record.peek()?.id;
    progressionOf(controller, services).lookAhead();
  } else scene.value = undefined;
}
