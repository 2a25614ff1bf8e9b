// What the view's keys and buttons do, apart from adding water.
import { cascade } from "../../core/drops/cascade.ts";
import { dropsLeft } from "../../core/drops/game.ts";
import { isOver } from "../../core/game.ts";
import { cellAt } from "../../core/grid.ts";
import { type PlayText, playText } from "../../locales/drops/play.ts";
import { gameText } from "../../locales/game.ts";
import type { Level } from "../../state/drops/controller.ts";
import { askHint } from "../../state/drops/hints.ts";
import { progressionOf } from "../../state/drops/progression.ts";
import type { Marks } from "./board.tsx";
import { type Aid, type Play, positionOf } from "./play.ts";
import { aroundWords, moveWords, statusWords } from "./words.ts";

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

function show(play: Play, aid: Omit<Aid, "position">): void {
  play.aid.value = { ...aid, position: positionOf(play.controller) };
}

function tell(play: Play, aid: Omit<Aid, "position">): void {
  show(play, aid);
  play.say(aid.words);
}

/** After each move. */
export function report(play: Play): void {
  progressionOf(play.controller, play.services).lookAhead();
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
  if (canUndo) play.controller.undo();
  const level = levelOf(play);
  play.say(canUndo && level ? text.sentences([text.undone, statusWords(text, level)]) : text.nothingToUndo);
}

export async function hint(play: Play): Promise<void> {
  const level = levelToHelp(play);
  if (!level) return;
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

export function togglePreview(play: Play): void {
  const isOn = !play.isPreviewing.peek();
  play.isPreviewing.value = isOn;
  if (isOn) tell(play, { words: textOf(play).previewOn });
  else {
    play.aid.value = undefined;
    play.say(textOf(play).previewOff);
  }
}

/** Shows what a click on `cell` would set off, or takes that away when there is no cell. */
export function preview(play: Play, cell?: number): void {
  const shown = play.aid.peek();
  const game = play.controller.state.peek();
  if (shown?.previewed === cell && shown?.position === positionOf(play.controller)) return;
  if (cell === undefined) {
    if (shown?.previewed !== undefined) play.aid.value = undefined;
    return;
  }
  if (!game || isOver(game.status) || play.scene.peek()) return;
  play.controller.assist("preview");
  const { board, bursts, events } = cascade(game, cell, game.rules);
  const marks: Marks = Object.fromEntries(
    events.map((event) => [event.cell, board.cells[event.cell] === 0 ? "bursts" : "swells"]),
  );
  const text = textOf(play);
  tell(play, {
    words: bursts ? text.wouldBurst(bursts, dropsLeft(board)) : text.wouldFill,
    marks,
    previewed: cell,
  });
}

/** A click on a finished board skips what is left of its chain, and of the wait for the next level. */
export function hurry({ scene, hurried, controller, services }: Play): void {
  if (controller.state.peek()?.status === "won" && controller.record.peek()?.setup.run) {
    hurried.value = controller.record.peek()?.id;
    progressionOf(controller, services).lookAhead();
  } else scene.value = undefined;
}
