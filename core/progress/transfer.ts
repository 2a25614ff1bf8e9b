// Backups and codes pass through editors, mail and chat, so both are plain ASCII in which no space matters.

import { isObject } from "../shape.ts";
import { decodeText } from "../text.ts";
import { MAX_BYTES, pack, unpack } from "./packing.ts";
import { type ByName, filterByName, type Progress } from "./progress.ts";
import { payloadOf, readPayload } from "./reading.ts";

export interface Transfer {
  readonly progress: Progress;
  /** Unfinished games by slot, and finished ones by id. A code has neither. */
  readonly games: ByName<unknown>;
  readonly history: ByName<unknown>;
}

export type Refusal = "empty" | "too-large" | "foreign" | "cut-short" | "altered" | "newer";

export class TransferFault extends Error {
  constructor(readonly reason: Refusal) {
    super(`This backup or code cannot be read: ${reason}.`);
  }
}

function refuse(reason: Refusal): never {
  throw new TransferFault(reason);
}

export const writeCode = async (progress: Progress): Promise<string> =>
  `DROPSWEEPER1:${await pack(payloadOf(progress))}:END`;

const toAscii = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^!-~]|>/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Room is left for what an editor may do: UTF-16 doubles a file, and wrapping adds to it. */
const BACKUP_BYTES = MAX_BYTES * 0.45;

/** History that would make the file too large to import is left out, and counted. */
export function writeBackup({ progress, games, history }: Transfer): { text: string; leftOut: number } {
  const backup = { ...payloadOf(progress), games };
  let room = BACKUP_BYTES - toAscii(backup).length;
  const kept = filterByName(history, (entry, id) => {
    const size = toAscii({ [id]: entry }).length;
    if (size > room) return false;
    room -= size;
    return true;
  });
  const leftOut = Object.keys(history).length - Object.keys(kept).length;
  return { text: `${toAscii({ ...backup, history: kept })}\n`, leftOut };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

/** Undoes wrapping, a reply's quote marks, full-width letters, curled quotes and unseen characters. */
const tidy = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\s>\p{Cf}]+/gu, "")
    .replace(/[“”]/g, '"');

async function contentsOf(text: string): Promise<unknown> {
  const json = parseJson(text);
  if (isObject(json) && json.app === "dropsweeper") return json;
  const bare = tidy(text);
  if (!bare) refuse("empty");
  const [, version, packed, end] = /DROPSWEEPER(\d+):([^:]*)(:END)?/i.exec(bare) ?? [];
  if (version) {
    if (Number(version) > 1) refuse("newer");
    if (!end) refuse("cut-short");
    return (await unpack(packed.replace(/[^A-Za-z\d+/]/g, ""))) ?? refuse("altered");
  }
  // A spreadsheet doubles the quotes of what it puts in quotes.
  const unquoted = bare.includes('""app""') ? bare.replaceAll('""', '"') : bare;
  if (unquoted.includes('"app":"dropsweeper"')) {
    const isClosed = unquoted.split("{").length === unquoted.split("}").length;
    return parseJson(unquoted) ?? refuse(isClosed ? "altered" : "cut-short");
  }
  const isPiece =
    /[\w+/=]{8}:END/.test(bare) ||
    ['{"app":"dropsweeper"', "DROPSWEEPER1:"].some((start) => start.startsWith(bare));
  return refuse(isPiece ? "cut-short" : "foreign");
}

const entriesOf = (value: unknown): ByName<unknown> =>
  isObject(value)
    ? filterByName(value, (entry, name) => /^[\w./:-]{1,100}$/.test(name) && entry !== null)
    : {};

/** Reads a backup or a code, from a file's bytes or pasted text. With `isDamaged`, some part was left out. */
export async function readTransfer(input: string | Uint8Array): Promise<Transfer & { isDamaged: boolean }> {
  if (input.length > MAX_BYTES) refuse("too-large");
  const contents = await contentsOf(typeof input === "string" ? input : decodeText(input));
  if (!isObject(contents) || contents.app !== "dropsweeper") return refuse("foreign");
  const { value, fault } = readPayload(contents);
  if (fault === "newer") refuse("newer");
  if (fault && Object.keys(value.progress.records).length === 0) refuse("altered");
  return {
    progress: value.progress,
    games: entriesOf(contents.games),
    history: entriesOf(contents.history),
    isDamaged: fault !== undefined,
  };
}
