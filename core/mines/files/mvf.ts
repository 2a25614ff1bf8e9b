// Minesweeper Clone's replays. They hold samples of the mouse (time, place, buttons held), not clicks.
// From 0.97 a signature comes first, and each sample's bits are shuffled. Earlier files start with the board.

import { decodeText } from "../../text.ts";
import type { Layout } from "../board.ts";
import { ByteReader, charactersOf } from "./bytes.ts";
import { refuse } from "./fault.ts";
import { readMineList } from "./layout.ts";
import { mbfLength } from "./mbf.ts";
import { dayFrom, type Recording, Track } from "./recording.ts";

const PROGRAM = "Minesweeper Clone";
const SIGNATURE = `\x11${PROGRAM}`;
const CELL_SIZE = 16;
const BUTTONS = ["left", "right", "middle"] as const;
const SEEN_MODE = 3;
const FIRST_CHEAT_MODE = 4;

interface Sample extends Record<(typeof BUTTONS)[number], number> {
  readonly at: number;
  readonly x: number;
  readonly y: number;
}

function addSample(track: Track, sample: Sample, before?: Sample): void {
  const { at, x, y } = sample;
  track.atPixel("move", at, x, y);
  for (const button of BUTTONS) {
    if (sample[button] && !before?.[button]) track.atPixel(`${button}Down`, at, x, y);
  }
  for (const button of BUTTONS) {
    if (!sample[button] && before?.[button]) track.atPixel(`${button}Up`, at, x, y);
  }
}

function readLayout(reader: ByteReader, order: "xy" | "xy1"): Layout {
  const grid = { width: reader.unsigned(1), height: reader.unsigned(1) };
  return readMineList(reader, grid, reader.unsigned(2), order);
}

/** A sample's clock has few bits, so it starts again in a long game. A small step back is not that. */
function unwrapped(at: number, periodMs: number, before?: Sample): number {
  const behind = (before?.at ?? 0) - at - 1000;
  return at + Math.max(Math.ceil(behind / periodMs), 0) * periodMs;
}

/** Two bytes of seconds and one of hundredths. */
const readTime = (reader: ByteReader): number => reader.unsigned(2) * 1000 + reader.unsigned(1) * 10;

/**
 * Where each bit of a sample is stored. The key gives a decimal digit to every stored bit, and the sample's
 * bits lie in the order of those digits.
 */
function bitOrder(key: number, sampleBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [root, shiftedRoot] = [sqrt(key), sqrt(key + 1000)];
  const [first, second] = [sqrt(root + 1000), sqrt(shiftedRoot + 1000)];
  const fractions = [
    cos(first + 1000),
    sin(sqrt(shiftedRoot)),
    cos(first),
    sin(sqrt(root) + 1000),
    cos(second),
    sin(second),
  ];
  const digits = fractions
    .slice(0, sampleBytes)
    .flatMap((fraction) => [...`${Math.round(Math.abs(fraction) * 1e8)}`.padStart(8, "0").slice(0, 8)]);
  return [...digits.keys()].sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

function unshuffle(stored: Uint8Array, order: readonly number[], before?: Sample): Sample {
  let next = 0;
  const take = (bits: number): number => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++, next++)
      value |= ((stored[order[next] >> 3] >> (order[next] & 7)) & 1) << bit;
    return value;
  };
  const buttons = { right: take(1), middle: take(1), left: take(1) };
  // 0.97 counts hundredths and seconds. Later versions count milliseconds, and leave a margin of 32 pixels.
  return stored.length === 5
    ? { ...buttons, y: take(9), x: take(9), at: unwrapped(take(7) * 10 + take(10) * 1000, 1_024_000, before) }
    : { ...buttons, y: take(11) - 32, x: take(11) - 32, at: unwrapped(take(22), 2 ** 22, before) };
}

const CHECKSUM_BYTES = 32;

function readShuffled(reader: ByteReader, version: string, isBeta: boolean): Recording {
  const [month, date] = reader.take(2);
  const startedOn = dayFrom(reader.unsigned(2), month, date);
  reader.skip(4); // the time of day, and the level
  const mode = reader.unsigned(1);
  const timeMs = isBeta ? readTime(reader) : reader.unsigned(3);
  if (isBeta) reader.skip(10); // 3BV and counts of clicks
  const questions = reader.unsigned(1) > 0;
  const layout = readLayout(reader, "xy1");
  const player = decodeText(reader.take(reader.unsigned(1)));
  const sampleBytes = isBeta ? 5 : 6;
  const order = bitOrder(reader.unsigned(2), sampleBytes);
  const stored = reader.take(reader.unsigned(3) * sampleBytes);

  const track = new Track(layout, CELL_SIZE);
  let before: Sample | undefined;
  for (let at = 0; at < stored.length; at += sampleBytes) {
    const sample = unshuffle(stored.subarray(at, at + sampleBytes), order, before);
    addSample(track, sample, before);
    before = sample;
  }
  if (track.events.length === 0) reader.damaged();
  return {
    format: "mvf",
    layout,
    track,
    rules: rulesOf(questions, track),
    claim: { timeMs },
    assists: mode >= FIRST_CHEAT_MODE ? ["hint"] : mode === SEEN_MODE ? ["seen"] : [],
    player,
    program: `${PROGRAM} ${version}`,
    startedOn,
  };
}

/** Clone 2007 is known to block the other buttons while the middle one is held; other readers do not. */
const rulesOf = (questions: boolean, { events }: Track): Recording["rules"] => [
  ...(events.some(({ action }) => action === "middleDown") ? [{ questions, middleBlocks: true }] : []),
  { questions },
  { questions, rilianClicks: true },
];

function readSigned(reader: ByteReader): Recording {
  const [, years, , version] = Array.from({ length: 4 }, () => charactersOf(reader.take(reader.unsigned(1))));
  // The years of copyright tell the layout: 2005 is 0.97, and 2008 an unofficial build of it.
  const year = Number(years.slice(-4));
  if (!Number.isInteger(year)) reader.damaged();
  if (year < 2005 || year > 2008) refuse("version", { format: "MVF", version: year });
  const isBeta = year === 2005 || year === 2008;
  reader.at = 0;
  reader.skip(isBeta ? 74 : 71);
  const recording = readShuffled(reader, version.replace("version ", ""), isBeta);
  // That build only replays boards that were seen before.
  if (year === 2008) return { ...recording, assists: ["seen"] };
  // The checksum is not verified, and other readers do without it, so only a part of one shows a cut.
  if (reader.remaining > 0 && reader.remaining < CHECKSUM_BYTES) refuse("cutOff", { format: "MVF" });
  return recording;
}

const PLAIN_SAMPLE_BYTES = 8;
/** The last sample may be timed a hundredth after the score. */
const TICK_MS = 10;
const NAME_BYTES = 100;
/** After the samples: the time, from 0.76 a name, and a checksum that grew in 0.8. */
const PLAIN_ENDINGS = [
  { nameBytes: NAME_BYTES, checksum: /^\0.{20}\0$/s, length: 125 },
  { nameBytes: NAME_BYTES, checksum: /^[ \d.,-]{9}\d$/, length: 113 },
  { nameBytes: 0, checksum: /^[ \d.,-]{9}\d$/, length: 13 },
];

const plainEndingOf = (bytes: Uint8Array, samplesAt: number): (typeof PLAIN_ENDINGS)[number] | undefined =>
  PLAIN_ENDINGS.find(({ nameBytes, checksum, length }) => {
    const name = bytes.subarray(3 - length, 3 - length + nameBytes);
    const padding = name.indexOf(0);
    const isText = name.every((byte, at) => (padding >= 0 && at >= padding ? byte === 0 : byte >= 32));
    const hasRoom = bytes.length - samplesAt > length;
    return hasRoom && isText && checksum.test(charactersOf(bytes.subarray(3 - length + nameBytes)));
  });

function readPlain(reader: ByteReader): Recording {
  const { bytes } = reader;
  const layout = readLayout(reader, "xy");
  const questions = reader.unsigned(1) > 0;
  reader.skip(1);
  const ending = plainEndingOf(bytes, reader.at);
  if (!ending) refuse("cutOff", { format: "MVF" });
  const samplesEnd = bytes.length - ending.length;
  const timeMs = readTime(new ByteReader(bytes, "MVF", samplesEnd));

  const track = new Track(layout, CELL_SIZE);
  let before: Sample | undefined;
  while (reader.at + PLAIN_SAMPLE_BYTES <= samplesEnd) {
    const [seconds, hundredths, held] = reader.take(3);
    const at = unwrapped(seconds * 1000 + hundredths * 10, 256_000, before);
    // A few bytes that are no sample may follow the last one.
    if (at < (before?.at ?? 0) || at > timeMs + TICK_MS) break;
    const place = { x: reader.signed16(), y: reader.signed16() };
    const sample = { at, ...place, left: held & 1, middle: held & 2, right: held & 4 };
    reader.skip(1);
    addSample(track, sample, before);
    before = sample;
  }
  // The release that ends the game is not always stored, and a button may be held for long before it.
  const isHeld = BUTTONS.some((button) => before?.[button]);
  if (!before || (!isHeld && timeMs - before.at > 1000)) refuse("cutOff", { format: "MVF" });
  addSample(track, { ...before, at: timeMs, left: 0, right: 0, middle: 0 }, before);
  const name = bytes.subarray(samplesEnd + 3, samplesEnd + 3 + ending.nameBytes);
  const player = decodeText(name.filter(Boolean)).trim();
  return {
    format: "mvf",
    layout,
    track,
    rules: rulesOf(questions, track),
    claim: { timeMs },
    player: player === PROGRAM ? undefined : player,
    program: PROGRAM,
  };
}

/** A file cut inside the signature counts too. */
const isSigned = (bytes: Uint8Array): boolean =>
  bytes.length >= 4 && SIGNATURE.startsWith(charactersOf(bytes.subarray(0, SIGNATURE.length)));

const hasClassicSize = (header: Uint8Array): boolean =>
  ["8,8,0,10", "16,16,0,40", "30,16,0,99"].includes(header.subarray(0, 4).join());

/** Another unofficial build of 0.97 writes seven bytes, the first two of them zero, in place of the signature. */
const UNSIGNED_HEADER = { length: 7, boardAt: 30 };

/** An EVF may start with two zeros too, but has neither a date nor a size where this has them. */
function isUnsignedBeta(bytes: Uint8Array): boolean {
  const [month, , yearHigh, yearLow] = bytes.subarray(UNSIGNED_HEADER.length);
  const year = yearHigh * 256 + yearLow;
  const hasDate = month >= 1 && month <= 12 && year >= 1990 && year < 2100;
  return (
    bytes[0] === 0 && bytes[1] === 0 && (hasDate || hasClassicSize(bytes.subarray(UNSIGNED_HEADER.boardAt)))
  );
}

export const looksLikeSignedMvf = (bytes: Uint8Array): boolean => isSigned(bytes) || isUnsignedBeta(bytes);

/** A board as in MBF, with more after it. A custom one must end as an MVF does, too. */
export function looksLikePlainMvf(bytes: Uint8Array): boolean {
  if (hasClassicSize(bytes)) return bytes.length > 4 + 2 * bytes[3];
  const boardEnd = mbfLength(bytes);
  return boardEnd !== undefined && plainEndingOf(bytes, boardEnd) !== undefined;
}

export function readMvf(bytes: Uint8Array): Recording {
  if (isUnsignedBeta(bytes))
    return readShuffled(new ByteReader(bytes, "MVF", UNSIGNED_HEADER.length), "0.97", true);
  const reader = new ByteReader(bytes, "MVF");
  return isSigned(bytes) ? readSigned(reader) : readPlain(reader);
}
