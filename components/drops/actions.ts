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
import { shake } from "./flourishes.ts";
import { tickMs } from "./pace.ts";
import { type Help, maySetRecord, type Play, positionOf, type Remark } from "./play.ts";
import { aroundWords, moveWords, statusWords } from "./words.ts";

/** The frame of a click has enough to do without starting a worker. */
const SEARCH_DELAY_MS = 60;

const previewedAfter = new WeakSet<object>();

const textOf = ({ services }: Play): PlayText => playText[services.language.peek()];

function levelOf({ controller }: Play): Level | undefined {
  const [record, state] = [controller.record.peek(), controller.state.peek()];
  return record && state && { record, state };
}

/** The level, if it is still being played. Help is about its settled board, so a chain is cut short. */
function levelToHelp(play: Play): Level | undefined {
  const level = levelOf(play);
  if (!level || isOver(level.state.status)) return undefined;
  play.scene.value = undefined;
  return level;
}

function show(play: Play, remark: Omit<Remark, "position">): void {
  play.remark.value = { ...remark, position: positionOf(play.controller) };
}

function tell(play: Play, remark: Omit<Remark, "position">): void {
  show(play, remark);
  play.say(remark.words);
}

/**
 * Whether to give this help now. Past level 1, where a line under the board says so, the first request only
 * warns that the run's chance of a record would end. So it is with the preview and a daily's place.
 */
function isAccepted(play: Play, help: Help): boolean {
  const level = levelOf(play);
  const isAtStake =
    maySetRecord(play) && (level?.record.setup.run?.level ?? 1) > 1 && level?.state.status !== "lost";
  const remark = play.remark.peek();
  const isWarned = remark?.warnsOf === help && remark.position === positionOf(play.controller);
  const isDaily = play.controller.slot.kind === "daily";
  if (!isWarned && help === "preview" && isDaily && level && spentOn(level.record, 0).isPlaced) {
    tell(play, { words: dropsDailyText[play.services.language.peek()].previewWarning, warnsOf: help });
    return false;
  }
  if (isAtStake && !isWarned) {
    const text = textOf(play);
    show(play, { words: text.warnings[help], warnsOf: help });
    play.say(text.sentences([text.warnings[help], text.askAgain]));
    return false;
  }
  if (remark?.warnsOf) play.remark.value = undefined;
  return true;
}

/** A click on a stone or a mirror. */
export function refuse(play: Play, cell: number): void {
  const isStone = play.controller.state.peek()?.cells[cell] === STONE;
  const { remark, controller, services, area } = play;
  const hinted = remark.peek()?.position === positionOf(controller) ? remark.peek()?.marks : undefined;
  tell(play, { words: textOf(play).refused(isStone), marks: hinted });
  services.sound("refuse");
  if (area.current) shake(area.current, cell, tickMs(services));
}

/** After each move. */
export function report(play: Play): void {
  play.services.time.after(SEARCH_DELAY_MS, progressionOf(play.controller, play.services).lookAhead);
  const level = levelOf(play);
  const turn = play.controller.turn.peek();
  if (level && turn) play.say(moveWords(play.services.language.peek(), level, turn));
}

export function greet(play: Play): void {
  play.say(gameText[play.services.language.peek()].newGame);
}

export function readStatus(play: Play): void {
  const level = levelOf(play);
  if (level) play.say(statusWords(textOf(play), level));
}

export function readAround(play: Play): void {
  const level = levelOf(play);
  if (level) play.say(aroundWords(play.services.language.peek(), level.state, play.cursor.peek()));
}

export function undo(play: Play): void {
  const text = textOf(play);
  const game = play.controller.state.peek();
  const canUndo = game?.clicks && game.status !== "won";
  if (canUndo && !isAccepted(play, "undo")) return;
  if (canUndo) play.controller.undo();
  const level = levelOf(play);
  play.say(canUndo && level ? text.sentences([text.undone, statusWords(text, level)]) : text.nothingToUndo);
}

export async function hint(play: Play): Promise<void> {
  const level = levelToHelp(play);
  if (!level || !isAccepted(play, "hint")) return;
  const text = textOf(play);
  show(play, { words: text.thinking });
  try {
    const found = await askHint(play.controller, play.services);
    if (!found) return;
    const [row, column] = cellAt(level.state, found.cell).map((place) => place + 1);
    const words = found.affordable
      ? text.hint(row, column, found.solution.length)
      : text.hintShort(row, column);
    play.cursor.value = found.cell;
    tell(play, { words, marks: { [found.cell]: "hint" } });
  } catch {
    tell(play, { words: text.noHint });
  }
}

/** From the keyboard it begins at the cursor, unless the mouse is over a cell. */
export function togglePreview(play: Play, isKey = false): void {
  const isOn = !play.isPreviewing.peek();
  const text = textOf(play);
  if (isOn && !isAccepted(play, "preview")) return;
  if (isKey) {
    play.isTouch.value = false;
    play.pointed.value ??= play.cursor.peek();
  } else play.pointed.value = undefined;
  play.isPreviewing.value = isOn;
  play.say(isOn ? text.previewOn : text.previewOff);
}

/** Shows what a click on the cell pointed at would set off. */
export function preview(play: Play): void {
  const [game, cell] = [play.controller.state.peek(), play.pointed.peek()];
  play.preview.value = undefined;
  if (!game || isOver(game.status) || cell === undefined || !play.isPreviewing.peek()) return;
  if (isFixed(game.cells[cell])) return;
  play.controller.assist("preview");
  const { board, bursts, events } = cascade(game, cell, game.rules);
  const marks: Marks = Object.fromEntries(
    events.map((event) => [event.cell, board.cells[event.cell] === 0 ? "bursts" : "swells"]),
  );
  const text = textOf(play);
  const outcome = bursts ? text.wouldBurst(bursts, dropsLeft(board)) : text.wouldFill;
  const words = play.isTouch.peek() ? text.sentences([outcome, text.tapAgain]) : outcome;
  play.preview.value = { words, marks, position: positionOf(play.controller) };
  // The summary of the click just made matters more than what a second one would do.
  const turn = play.controller.turn.peek();
  if (turn?.move.cell !== cell || previewedAfter.has(turn)) play.say(words);
  if (turn) previewedAfter.add(turn);
}

/** A click on a finished board skips what is left of its chain, and of the wait for the next level. */
export function hurry({ scene, hurried, controller, services }: Play): void {
  if (controller.state.peek()?.status === "won" && controller.record.peek()?.setup.run) {
    hurried.value = controller.record.peek()?.id;
    progressionOf(controller, services).lookAhead();
  } else scene.value = undefined;
}
