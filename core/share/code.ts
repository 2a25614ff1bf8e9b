import { DEFINITIONS } from "../definitions.ts";
import type { GameTypes } from "../game.ts";
import { basicsOf, type GameName, gameOfLetter, isGameName } from "../games.ts";
import { type GameRecord, stateOf } from "../record.ts";
import { CodeFault, seal, unseal } from "./envelope.ts";
import { packBoard, unpackBoard } from "./fields.ts";

export interface SharedBoard {
  readonly game: GameName;
  readonly setup: GameTypes["setup"];
}

/** A game's board as it began, with its result if it was won. Undefined if it is not dealt, or has no codes. */
export function sharedBoardOf(record: GameRecord, timeMs: number): SharedBoard | undefined {
  const { game, assists } = record;
  if (!isGameName(game)) return undefined;
  const { rules, share } = DEFINITIONS[game];
  const board = share?.boardOf(record);
  if (!share || !board) return undefined;
  const state = stateOf(rules, record);
  const toBeat = state.status === "won" ? share.scoreOf(state, timeMs) : undefined;
  return { game, setup: { ...board, toBeat, toBeatAssisted: assists.length > 0 } };
}

/** The code of a board that is dealt, with its start cell and the result to beat, where it has them. */
export function writeCode({ game, setup }: SharedBoard): string {
  const [{ codeLetter }, { share }] = [basicsOf(game), DEFINITIONS[game]];
  if (!codeLetter || !share) throw new Error(`The game "${game}" has no share codes.`);
  return seal(packBoard(codeLetter, share, setup));
}

/** Reads a code, a link, or a message that holds either. Throws a `CodeFault`. */
export function readCode(text: string): SharedBoard {
  const envelope = unseal(text);
  const game = gameOfLetter(envelope.kind[0]);
  const format = game && DEFINITIONS[game].share;
  if (!format) throw new CodeFault("newer");
  return { game, setup: unpackBoard(format, envelope) };
}
