import { decodeText } from "../../text.ts";
import { PRESETS, type Size } from "../board.ts";
import { ByteReader, charactersOf } from "./bytes.ts";
import { refuse } from "./fault.ts";
import { readMineList } from "./layout.ts";
import { type Action, dayFrom, type Recording, Track } from "./recording.ts";

const LEVEL_AT = 5;
const CUSTOM = 6;
const LEVELS: Record<number, Size> = {
  3: { width: 8, height: 8, mines: 10 },
  4: PRESETS.intermediate,
  5: PRESETS.expert,
};

const ACTIONS: Record<number, Action> = {
  1: "move",
  3: "leftDown",
  5: "leftUp",
  9: "rightDown",
  11: "shiftLeftDown",
  17: "rightUp",
  21: "leftUp",
  33: "middleDown",
  65: "middleUp",
  145: "rightUp",
  193: "middleUp",
};

const EVENT_BYTES = 8;
const MAX_PADDING = 32;
/** The text before and after the events is far shorter than this. */
const MAX_TEXT = 4096;
const QUESTIONS_ON = 17;
const QUESTIONS_OFF = 127;
/** FreeSweeper writes AVF too, with this for a version. */
const FREESWEEPER = 0;
const LAST_WITH_RILIAN_CLICKS = 44;

function readSize(reader: ByteReader): Size {
  const level = reader.unsigned(1);
  if (level !== CUSTOM) return LEVELS[level] ?? reader.damaged();
  return { width: reader.unsigned(1) + 1, height: reader.unsigned(1) + 1, mines: reader.unsigned(2) };
}

/** Noise follows the mines; then a question-mark byte, a length, and "[level|start|end|B3bvTtime]". */
function findSummary(bytes: Uint8Array, from: number): number | undefined {
  const text = charactersOf(bytes.subarray(from, from + MAX_TEXT));
  return Array.from(text.matchAll(/\[[0-3]\|/g), ({ index }) => from + index).find(
    (at) => bytes[at - 2] === QUESTIONS_ON || bytes[at - 2] === QUESTIONS_OFF,
  );
}

const hasLevel = (bytes: Uint8Array): boolean => bytes[LEVEL_AT] === CUSTOM || bytes[LEVEL_AT] in LEVELS;

export function looksLikeAvf(bytes: Uint8Array): boolean {
  if (!hasLevel(bytes) || bytes.length < 10) return false;
  const reader = new ByteReader(bytes, "AVF", LEVEL_AT);
  const { mines } = readSize(reader);
  return findSummary(bytes, reader.at + 2 * mines) !== undefined;
}

/** Too short to hold its summary, but with the version and level of one of Arbiter's. */
export function looksLikeCutAvf(bytes: Uint8Array): boolean {
  return bytes.length < 400 && bytes[0] >= 35 && bytes[0] <= 59 && hasLevel(bytes);
}

/** Seconds count from 1, so that zero can end the events. */
const secondsAt = (bytes: Uint8Array, at: number): number => bytes[at + 6] * 256 + bytes[at + 2] - 1;

/** The padding before the events has no stated length: they start where the longest run of them does. */
function findEvents(bytes: Uint8Array, from: number): { start: number; end: number } {
  let best = { start: from, end: from };
  for (let start = from; start < from + MAX_PADDING; start++) {
    if (bytes[start + 6] !== 0) continue;
    let end = start;
    while (bytes[end] in ACTIONS && secondsAt(bytes, end) >= 0) end += EVENT_BYTES;
    if (end - start > best.end - best.start) best = { start, end };
  }
  return best;
}

/** The last two lines. A name may be followed by the mouse's, in angle brackets. */
function readNames(trailer: Uint8Array): Pick<Recording, "player" | "program"> {
  const lines = charactersOf(trailer).trimEnd().split("\r");
  const last = lines.findLastIndex((line) => /arbiter|sweeper/i.test(line));
  if (last < 1) refuse("cutOff", { format: "AVF" });
  const player = decodeText(Uint8Array.from(lines[last - 1], (character) => character.charCodeAt(0)));
  return {
    player: player.startsWith("Anonymous!") ? undefined : player.replace(/<mouse>.*/i, ""),
    program: lines[last].split(/\.? ?copyright/i)[0],
  };
}

export function readAvf(bytes: Uint8Array): Recording {
  const version = bytes[0];
  const reader = new ByteReader(bytes, "AVF", LEVEL_AT);
  const size = readSize(reader);
  const layout = readMineList(reader, size, size.mines, "yx1");
  reader.at = findSummary(bytes, reader.at) ?? refuse("cutOff", { format: "AVF" });
  const questions = bytes[reader.at - 2] === QUESTIONS_ON;
  const summaryEnd = bytes.indexOf("]".charCodeAt(0), reader.at);
  if (summaryEnd < 0) refuse("cutOff", { format: "AVF" });
  const summary = charactersOf(reader.take(summaryEnd + 1 - reader.at).subarray(0, MAX_TEXT));

  const { start, end } = findEvents(bytes, reader.at);
  reader.at = Math.min(end, bytes.length);
  if (secondsAt(reader.take(EVENT_BYTES), 0) >= 0) reader.damaged();
  const checksumAt = charactersOf(bytes.subarray(end, end + MAX_TEXT)).indexOf("cs=");
  if (checksumAt < 0) refuse("cutOff", { format: "AVF" });
  reader.at = end + checksumAt + "cs=".length;
  const thousandths = reader.take(version === FREESWEEPER ? (end - start) / EVENT_BYTES : 0);

  const track = new Track(size, 16);
  for (let at = start; at < end; at += EVENT_BYTES) {
    const fraction = bytes[at + 4] * 10 + ((thousandths[(at - start) / EVENT_BYTES] ?? 0) & 15);
    const [x, y] = [bytes[at + 1] * 256 + bytes[at + 3], bytes[at + 5] * 256 + bytes[at + 7]];
    track.atPixel(ACTIONS[bytes[at]], secondsAt(bytes, at) * 1000 + fraction, x, y);
  }

  const score = version === FREESWEEPER ? null : /T(\d{1,5})[.,](\d\d)\]/.exec(summary);
  // Before 0.46.1, the start has no month or year.
  const date = /\|(\d\d?)\.(\d\d?)\.(\d{4})\./.exec(summary);
  const isOld = version !== FREESWEEPER && version <= LAST_WITH_RILIAN_CLICKS;
  return {
    format: "avf",
    layout,
    track,
    rules: isOld ? [{ questions, rilianClicks: true }, { questions }] : [{ questions }],
    claim: { timeMs: score && +score[1] > 0 ? (+score[1] - 1) * 1000 + +score[2] * 10 : undefined },
    startedOn: date ? dayFrom(+date[3], +date[2], +date[1]) : undefined,
    ...readNames(bytes.subarray(reader.at, reader.at + MAX_TEXT)),
  };
}
