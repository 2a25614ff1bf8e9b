// A share code's number holds the game's own fields, then the kind of result, and above those the result.
// A code says nothing of how its board was dealt: anyone can write one, so no such claim could be trusted.
import type { CodeField, ShareFormat } from "../definition.ts";
import type { GameTypes } from "../game.ts";
import { CodeFault, type Envelope } from "./envelope.ts";
import { joinFields, readFields } from "./numbers.ts";

const [NO_RESULT, OWN_RESULT, ASSISTED_RESULT, RESULT_KINDS] = [0, 1, 2, 3];

export function packBoard(letter: string, format: ShareFormat, setup: GameTypes["setup"]): Envelope {
  const { toBeat, toBeatAssisted } = setup;
  const { version, fields } = format.write(setup);
  const result: CodeField = [
    toBeat === undefined ? NO_RESULT : toBeatAssisted ? ASSISTED_RESULT : OWN_RESULT,
    RESULT_KINDS,
  ];
  return { kind: letter + version, number: joinFields([...fields, result], BigInt(toBeat ?? 0)) };
}

/** Throws a `CodeFault`. */
export function unpackBoard<K extends GameTypes>(
  format: ShareFormat<K>,
  { kind, number }: Envelope,
): K["setup"] {
  const { take, rest } = readFields(number);
  const setup = format.read(Number(kind[1]), take);
  const result = Number(take(RESULT_KINDS));
  if (result === NO_RESULT) return setup;
  const toBeat = Number(rest());
  if (!Number.isSafeInteger(toBeat)) throw new CodeFault("damaged");
  return { ...setup, toBeat, toBeatAssisted: result === ASSISTED_RESULT };
}
