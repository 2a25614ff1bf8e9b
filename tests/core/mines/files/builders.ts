// Writes small files of every format and version, field by field, apart from the product's own writers.
import { FileFault } from "../../../../core/mines/files/fault.ts";
import { openFile } from "../../../../core/mines/files/open.ts";
import { minesRules } from "../../../../core/mines/game.ts";
import { movesOf } from "../../../../core/record.ts";

export const ROWS = [
  "*....", //
  ".....",
  "...**",
];

/** Events are "time name row column", joined by commas. */
export const WIN = "0 lc 1 1, 0 lr 1 1, 400 mv 0 3, 700 lc 0 3, 750 lr 0 3, 70000 lc 2 0, 70120 lr 2 0";

const eventsOf = (script, size) =>
  script.split(",").map((event) => {
    const [at, name, row, column] = event.trim().split(" ");
    const [x, y] = [column, row].map((place) => place * size + (size >> 1));
    return { at: Number(at), name, row: Number(row), column: Number(column), x, y };
  });

const minesOf = (rows) =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "*" ? [[x, y]] : [])));
const whole = (value, length) =>
  [...Buffer.from(BigInt.asUintN(64, BigInt(value)).toString(16).padStart(16, "0"), "hex")].slice(-length);
const raw = (text) => [...Buffer.from(text)];
const ended = (text) => [...raw(text), 0];
const counted = (text, length) => [whole(raw(text).length, length), raw(text)];
const join = (...parts) => Uint8Array.from(parts.flat(9));

const CODES = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];

export function evf(options = {}) {
  const { version = 3, rows = ROWS, script = WIN, size = 20, player = "Ada", timeMs = 0 } = options;
  const { summary = 0x80, settings = 0, mode = 0, device = version > 1, extras = [], countedNames } = options;
  const bits = [...rows.join("")].map((mark) => Number(mark === "*")).join("");
  const bitmap = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
  const events = eventsOf(script, size);
  const header = [version, summary, version >= 3 ? settings : [], rows.length, rows[0].length];
  header.push(
    whole(minesOf(rows).length, 2),
    size,
    whole(mode, 2),
    whole(1, 2),
    whole(timeMs, version < 4 ? 3 : 4),
  );
  if (version < 4) {
    const texts = ["Meta", player, "cup", "id", "1700000000123456", "1700000001000000", "CN"];
    const stream = events.map(({ name, at, x, y }) => [
      CODES.indexOf(name),
      whole(at, 3),
      whole(x, 2),
      whole(y, 2),
    ]);
    return join(
      header,
      texts.map(ended),
      device ? ended("device") : [],
      bitmap,
      stream,
      0,
      Array(32).fill(7),
    );
  }
  const stream = events.map(({ name, at, x, y }, index) => {
    const last = events[index - 1] ?? { at: 0, x: 0, y: 0 };
    const [pause, wait] = [Math.floor((at - last.at) / 200), (at - last.at) % 200];
    const pauses = [pause >> 1, pause - (pause >> 1)]
      .filter(Boolean)
      .map((part) => [255, whole(part * 200, 2)]);
    return [pauses, CODES.indexOf(name), wait, whole(x - last.x, 2), whole(y - last.y, 2), extras];
  });
  const names = [player, "cup", "id"].map((name) => (countedNames ? counted(name, 2) : ended(name)));
  return join(
    [header, raw("CN"), whole(1700000000123456, 8), whole(0, 8), ended("Meta")],
    summary & 8 ? [ended("Converter"), ended("gbk")] : [],
    [names, countedNames ? ended("device") : counted("dev\0ice", 2), bitmap],
    [whole(2, 2), ended("speed"), ended("note"), stream, 0, counted("sum", 2)],
  );
}

/** The event "shown" is a cell that the program shows as opened. */
export function rmv(options = {}) {
  const { version = 2, rows = ROWS, script = WIN, player = "Ada", preFlags = [], questions = 0 } = options;
  const { size = version === 1 ? 16 : 24, ending = 16, mode = 0 } = options;
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const events = eventsOf(script, size);
  const stream = events.map(({ name, at, x, y, row, column }) => {
    if (name === "shown") return [19, column, row];
    const mouse = [CODES.indexOf(name), whole(at, 3), 0, whole(x + left, 2), whole(y + top, 2)];
    return [mouse, version === 1 ? [0, whole(5, 4)] : [28, 0, 0xf1], [9, 0, 0]];
  });
  const sections = [
    ...(version === 1 ? [raw("\nLEVEL:Custom#\n")] : []),
    raw("Vienna Minesweeper Copyright (C) 2008"),
    [whole(2, 2), counted(player, 1), counted("nick", 1)],
    [whole(1700000000, 4), rows[0].length, rows.length, whole(minesOf(rows).length, 2), minesOf(rows)],
    preFlags.length > 0 ? [whole(preFlags.length, 2), preFlags.map(([row, column]) => [column, row])] : [],
    [questions, 0, mode, 3, version === 2 ? [1, 0, size, 99] : []],
    ...(version === 2 ? [[whole(1, 2), counted("clone_name", 1), counted("test", 1)]] : []),
  ].map((section) => section.flat(9));
  const video = [stream, ending, whole(events.at(-1).at, 3)].flat(9);
  const sizes = [sections.map(({ length }) => whole(length, 2)), whole(video.length, 4), whole(4, 2)];
  const rest = [sizes, sections, video, 1, 2, 3, 4].flat(9);
  const start = [raw("*rmv"), whole(version, 2), version === 2 ? [0, 1] : []].flat();
  return join(start, whole(start.length + 4 + rest.length, 4), rest);
}

const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, sc: 11, rr: 17, mc: 33, mr: 65 };

/** Version 0 is FreeSweeper's. */
export function avf(options = {}) {
  const { version = 52, rows = ROWS, script = WIN, player = "Ada", questions, score = "0.00" } = options;
  const { padding = [3, 5, 9, 3, 5], noise = [] } = options;
  const events = eventsOf(script, 16);
  const stream = events.map(({ name, at, x, y }) => {
    const [seconds, [xHigh, xLow], [yHigh, yLow]] = [
      whole(Math.floor(at / 1000) + 1, 2),
      whole(x, 2),
      whole(y, 2),
    ];
    return [AVF_CODES[name], xHigh, seconds[1], xLow, Math.floor(at / 10) % 100, yHigh, seconds[0], yLow];
  });
  const times =
    version >= 47 ? "4.6.2021.12:39:02:3390|4.12:39:09:7763|B3" : "4.12:39:02:33|4.12:39:09:77B3/3";
  const summary = `[3|W5H3M2|${times}T${score}]`;
  return join(
    [version, 1, 2, 3, 4, 6, rows[0].length - 1, rows.length - 1, whole(minesOf(rows).length, 2)],
    minesOf(rows).map(([x, y]) => [y + 1, x + 1]),
    [
      noise,
      questions ? 17 : 127,
      counted(summary, 1),
      padding,
      stream,
      [1, 0, 0, 0, 0, 0, 0, 0],
      raw("0589cs="),
    ],
    version === 0 ? events.map(({ at }) => 0x30 + (at % 10)) : [],
    [Array(16).fill(13), raw(version > 47 ? "\rRealTime: 1.00\rSkin: 3.1\r" : "\r"), raw(player)],
    raw(version ? `\rMinesweeper Arbiter 0.${version}. Copyright 2005` : "\rFreeSweeper 10"),
  );
}

/** Each event with the buttons that are held after it: 1 is left, 2 middle and 4 right. */
function samplesOf(script) {
  let held = 0;
  return eventsOf(script, 16).map((event) => {
    held ^= event.name === "mv" ? 0 : { l: 1, m: 2, r: 4 }[event.name[0]];
    return { ...event, held };
  });
}

/** Versions 0.75, 0.76 and 0.96 have no signature. */
export function mvf({
  version = 96,
  rows,
  script,
  player = "Ada",
  padding = " ",
  questions = 0,
  timeMs = 0,
}) {
  const events = samplesOf(script);
  const samples = events.map(({ at, held, x, y }) => [
    Math.floor(at / 1000) % 256,
    (at % 1000) / 10,
    held,
    whole(x, 2),
    whole(y, 2),
    0,
  ]);
  const at = timeMs || events.at(-1).at;
  return join(
    [...mbf(rows)],
    [questions, 0, samples, whole(Math.floor(at / 1000), 2), (at % 1000) / 10],
    version >= 76 ? raw(player.padEnd(100, padding)) : [],
    version >= 80 ? [0, Array(20).fill(200), 0] : raw("0123456789"),
  );
}

/** The digits that the key 4321 gives to a sample's stored bits. */
const SHUFFLE = "591082117732703033455825336852242288351097346520";

/** The years 2005 and 2008 are builds of 0.97, and so is 0, which has no signature. */
export function shuffledMvf(options) {
  const { year, rows = ROWS, script = WIN, mode = 1, questions = 0, date = 22, checksum = 32 } = options;
  const isBeta = year !== 2006 && year !== 2007;
  const digits = [...SHUFFLE.slice(0, isBeta ? 40 : 48)];
  const places = [..."0123456789"].flatMap((digit) =>
    digits.flatMap((each, at) => (each === digit ? [at] : [])),
  );
  const events = samplesOf(script);
  const samples = events.map(({ at, held, x, y }) => {
    const fields = isBeta
      ? [
          [y, 9],
          [x, 9],
          [(at % 1000) / 10, 7],
          [Math.floor(at / 1000), 10],
        ]
      : [
          [y + 32, 11],
          [x + 32, 11],
          [at, 22],
        ];
    const bits = [[held >> 2, 1], [held >> 1, 1], [held, 1], ...fields].flatMap(([value, length]) =>
      Array.from({ length }, (_, bit) => (value >> bit) & 1),
    );
    const stored = Array(digits.length / 8).fill(0);
    for (const [bit, isSet] of bits.entries()) stored[places[bit] >> 3] += isSet * 2 ** (places[bit] % 8);
    return stored;
  });
  const { timeMs = events.at(-1).at } = options;
  const titles = [
    "Minesweeper Clone",
    `2004-${year}`,
    "x".repeat(24),
    isBeta ? "version 0.97 beta" : `${year} release 1`,
  ];
  return join(
    year ? [titles.map((title) => counted(title, 1)), 1, 2, 3] : Array(7).fill(0),
    [5, date, whole(2009, 2), 12, 30, 0, 4, mode],
    isBeta
      ? [whole(Math.floor(timeMs / 1000), 2), (timeMs % 1000) / 10, Array(10).fill(0)]
      : whole(timeMs, 3),
    [questions, rows[0].length, rows.length, whole(minesOf(rows).length, 2)],
    minesOf(rows).map(([x, y]) => [x + 1, y + 1]),
    [counted("Ada", 1), whole(4321, 2), whole(samples.length, 3), samples, Array(checksum).fill(7)],
  );
}

/** Its first click opens all but the corner behind the mines. */
export const CLASSIC = {
  rows: [".*......", "********", "*.......", ...Array(5).fill("........")],
  script: ["0 lc 7 7, 0 lr 7 7, 100 mv 4 4"]
    .concat(
      [0, 2, 3, 4, 5, 6, 7].map(
        (x) => `${x + 1}00000 lc 0 ${x}, ${x + 1}00050 lr 0 ${x}, ${x + 2}00000 mv 3 3`,
      ),
    )
    .join(", ")
    .replace(/, \d+ mv 3 3$/, ""),
};

export function rawvf({ rows = ROWS, script = WIN, headers = [], size = 16, place } = {}) {
  const lines = eventsOf(script, size).map(
    (event) => `${(event.at / 1000).toFixed(3)} ${event.name} ${place?.(event) ?? `(${event.x} ${event.y})`}`,
  );
  const board = rows.map((row) => row.replaceAll(".", "0"));
  const sizes = [`Width: ${rows[0].length}`, `Height: ${rows.length}`, `Mines: ${minesOf(rows).length}`];
  return Buffer.from([...headers, ...sizes, "Board:", ...board, "Events:", ...lines, ""].join("\n"));
}

export const mbf = (rows = ROWS) =>
  join(rows[0].length, rows.length, whole(minesOf(rows).length, 2), minesOf(rows));

/** A replay's moves as "kind row column", joined by commas. */
export function movesIn(bytes) {
  const { record, layout } = openFile(bytes);
  return movesOf(minesRules, record.log)
    .map(({ kind, cell }) => `${kind} ${Math.floor(cell / layout.width)} ${cell % layout.width}`)
    .join(", ");
}

/** The cause and details with which a file is refused. */
export function faultOf(bytes, name = "") {
  try {
    return { accepted: openFile(typeof bytes === "string" ? Buffer.from(bytes) : bytes, name).kind };
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
    return { cause: error.cause, ...error.details };
  }
}
