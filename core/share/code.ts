import type { Day } from "../day.ts";
import { DEFINITIONS } from "../definitions.ts";
import type { GameTypes } from "../game.ts";
import { basicsOf, type GameName, gameOfLetter, isGameName } from "../games.ts";
import { isPace, paceOf } from "../pace.ts";
import { type GameRecord, stateOf } from "../record.ts";
import { CodeFault, seal, unseal } from "./envelope.ts";
import { packBoard, unpackBoard } from "./fields.ts";
import { readTrailer, writeTrailer } from "./trailer.ts";

export interface SharedBoard {
  readonly game: GameName;
  readonly setup: GameTypes["setup"];
  /** The day whose daily the sender says this is. */
  readonly day?: Day;
}

/** A game's result as a friend is given it. A daily's holds its penalties, and is assisted only if it is not placed. */
export function comparedResult(
  game: GameName,
  record: GameRecord,
  state: GameTypes["state"],
  timeMs: number,
): { readonly score: number; readonly isAssisted: boolean } {
  const { scoreOf, daily, freeAssists } = DEFINITIONS[game];
  if (daily && record.setup.daily !== undefined) {
    const { score, isPlaced } = daily.scoreOf(record, state, timeMs);
    return { score, isAssisted: !isPlaced };
  }
  const free = freeAssists?.(record.setup) ?? [];
  const isAssisted = record.assists.some((assist) => !free.includes(assist));
  return { score: scoreOf?.(state, timeMs) ?? timeMs, isAssisted };
}

/** A game's board as it began, with its result if it was won. Undefined if it is not dealt, or has no codes. */
export function sharedBoardOf(record: GameRecord, timeMs: number): SharedBoard | undefined {
  const { game } = record;
  if (!isGameName(game)) return undefined;
  const { rules, share } = DEFINITIONS[game];
  const board = share?.boardOf(record);
  if (!share || !board) return undefined;
  const state = stateOf(rules, record);
  const { score, isAssisted } = comparedResult(game, record, state, timeMs);
  const [toBeat, pace] = state.status === "won" ? [score, paceOf(DEFINITIONS[game], record, timeMs)] : [];
  return { game, setup: { ...board, toBeat, toBeatAssisted: isAssisted, pace }, day: record.setup.daily };
}

/** The code of a board that is dealt, with its start cell and the result to beat, where it has them. */
export function writeCode({ game, setup, day }: SharedBoard): string {
  const [{ codeLetter }, { share }] = [basicsOf(game), DEFINITIONS[game]];
  if (!codeLetter || !share) throw new Error(`The game "${game}" has no share codes.`);
  const pace = isPace(setup.pace) ? setup.pace : undefined;
  return seal(packBoard(codeLetter, share, setup)) + writeTrailer({ pace, day });
}

/** Reads a code, a link, or a message that holds either. Throws a `CodeFault`. */
export function readCode(text: string): SharedBoard {
  const envelope = unseal(text);
  const game = gameOfLetter(envelope.kind[0]);
  const format = game && DEFINITIONS[game].share;
  if (!format) throw new CodeFault("newer");
  const { pace, day } = readTrailer(text, envelope);
  return { game, setup: { ...unpackBoard(format, envelope), ...(pace && { pace }) }, day };
}
