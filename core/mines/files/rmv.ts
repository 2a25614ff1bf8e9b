import { decodeText } from "../../text.ts";
import { ByteReader, charactersOf } from "./bytes.ts";
import { refuse } from "./fault.ts";
import { readMineList } from "./layout.ts";
import { MOUSE_CODES, modeOf, type Recording, Track } from "./recording.ts";

const CODES = { timestamp: 0, firstBoard: 9, blast: 14, won: 16, firstOpen: 18, smallMove: 28 };

export const looksLikeRmv = (bytes: Uint8Array): boolean => charactersOf(bytes.subarray(0, 4)) === "*rmv";

/** Reads up to the event that ends the game, and returns what that one claims. */
function readEvents(reader: ByteReader, version: number, track: Track): Recording["claim"] {
  // Version 1 measures from the corner of Viennasweeper's window.
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  let [at, x, y] = [0, 0, 0];
  for (;;) {
    const code = reader.unsigned(1);
    if (code === CODES.timestamp && version === 1) reader.skip(4);
    else if (MOUSE_CODES[code - 1]) {
      at = reader.unsigned(3);
      reader.skip(1); // buttons held
      [x, y] = [reader.signed16() - left, reader.signed16() - top];
      track.atPixel(MOUSE_CODES[code - 1], at, x, y);
    } else if (code === CODES.smallMove && version === 2) {
      at += reader.unsigned(1);
      // Two signed changes of four bits each, x first.
      const change = reader.unsigned(1);
      x += (change << 24) >> 28;
      y += (change << 28) >> 28;
      track.atPixel("move", at, x, y);
    } else if (code < CODES.firstBoard || code >= CODES.smallMove) reader.damaged();
    else if (code === CODES.blast || code >= CODES.firstOpen) {
      track.atCell("shownOpen", at, reader.unsigned(1), reader.unsigned(1));
    } else if (code < CODES.blast) reader.skip(2);
    else {
      const timeMs = reader.unsigned(3);
      track.atCell("move", Math.max(at, timeMs), 0, 0);
      return { won: code === CODES.won, timeMs };
    }
  }
}

export function readRmv(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes, "RMV", 4);
  const version = reader.unsigned(2);
  if (version !== 1 && version !== 2) refuse("version", { format: "RMV", version });
  reader.skip(version === 1 ? 4 : 6); // the program's id, the file's size
  const resultSize = version === 1 ? reader.unsigned(2) : 0;
  const programSize = reader.unsigned(2);
  reader.skip(4); // sizes of the player and the board, which count their own parts
  const hasPreFlags = reader.unsigned(2) > 0;
  const propertiesSize = reader.unsigned(2);
  reader.skip(version === 1 ? 4 : 6); // sizes of the extensions and the events
  const checksumSize = reader.unsigned(2);
  const counted = (): Uint8Array => reader.take(reader.unsigned(1));

  reader.skip(resultSize);
  const program = decodeText(reader.take(programSize)).split(/copyright|\(c\)/i)[0];
  const [name, nickname] = Array.from({ length: reader.unsigned(2) }, counted)
    .slice(0, 2)
    .map(decodeText);
  const startedAt = reader.unsigned(4) * 1000 || undefined;
  const grid = { width: reader.unsigned(1), height: reader.unsigned(1) };
  const layout = readMineList(reader, grid, reader.unsigned(2), "xy");
  const preFlags = reader.take(hasPreFlags ? 2 * reader.unsigned(2) : 0);
  const [questions, , mode, , , , cellSize] = reader.take(propertiesSize);
  if (version === 2) for (let parts = 2 * reader.unsigned(2); parts > 0; parts--) counted();

  const track = new Track(grid, (version === 2 && cellSize) || 16);
  for (let at = 0; at < preFlags.length; at += 2) track.atCell("preFlag", 0, preFlags[at], preFlags[at + 1]);
  const claim = readEvents(reader, version, track);
  reader.skip(checksumSize);
  const rules = [{ questions: questions > 0, middleBlocks: true }];
  const player = name || nickname;
  return { format: "rmv", layout, track, rules, claim, player, program, startedAt, ...modeOf(mode) };
}
