import type { Assist } from "../../assists.ts";
import { neighbours } from "../../grid.ts";
import { type GameRecord, movesOf } from "../../record.ts";
import type { Deal, Layout } from "../board.ts";
import { canOpen, FLAG, type MinesState, minesRules } from "../game.ts";
import { metricsOf } from "../metrics.ts";
import type { MinesSetup } from "../setup.ts";
import { EVF, OUR_NAME, WON_BY_FLAGS } from "./evf.ts";
import { checkMines } from "./layout.ts";
import type { MinesMove } from "./mouse.ts";
import { type Action, type ButtonEvent, MODES, MOUSE_CODES } from "./recording.ts";

const CELL_SIZE = 16;
/** Version 3 is the one that every player reads, but its clock stops after four and a half hours. */
const MAX_OLD_TIME = 2 ** 24 - 1;

const GESTURES: Record<"open" | "flag" | "chord", Action[]> = {
  open: ["leftDown", "leftUp"],
  flag: ["rightDown", "rightUp"],
  chord: ["leftDown", "rightDown", "leftUp", "rightUp"],
};

type Click = MinesMove & { kind: keyof typeof GESTURES };

/** The clicks that do the same as a move in any program: those know no question marks or chords on blanks. */
function clicksFor(move: MinesMove, before: MinesState, after: MinesState): Click[] {
  const { kind, cell, at } = move;
  if (kind === "question") return before.faces[cell] === FLAG ? [{ kind: "flag", cell, at }] : [];
  // Before the clock starts, a click that does nothing leaves other players with a button stuck down.
  if (after.status === "ready" && kind !== "flag") return [];
  if (kind !== "chord" || before.faces[cell] !== 0 || after.safeLeft === before.safeLeft)
    return [{ kind, cell, at }];
  const opened = neighbours(before, cell).filter((near) => canOpen(before.faces[near]));
  return opened.map((near) => ({ kind: "open", cell: near, at }));
}

/** No other program wins by flags, so the safe cells that are left are opened in the winning instant. */
function clicksToClear(won: MinesState, at: number): Click[] {
  const clicks: Click[] = [];
  let game: MinesState = { ...won, status: "playing", flagWin: false };
  for (let cell = 0; game.safeLeft > 0; cell++) {
    if (!canOpen(game.faces[cell])) continue;
    clicks.push({ kind: "open", cell, at });
    game = minesRules.apply(game, { kind: "open", cell }).state;
  }
  return clicks;
}

function modeFor(deal: Deal, assists: readonly Assist[]): number {
  if (assists.length > 0) return assists.every((assist) => assist === "seen") ? MODES.seen : MODES.cheat;
  return { safe: MODES.standard, opening: MODES.opening, "no-guess": MODES.noGuess }[deal];
}

function bigEndian(value: number, length: number): number[] {
  return Array.from({ length }, (_, place) => Math.floor(value / 256 ** (length - 1 - place)) & 255);
}

const terminated = (text: string): number[] => [...new TextEncoder().encode(text.replaceAll("\0", "")), 0];

function bitmapOf({ cells }: Layout): number[] {
  const bits = new Array<number>(Math.ceil(cells.length / 8)).fill(0);
  cells.forEach((mine, cell) => {
    bits[cell >> 3] |= mine << (~cell & 7);
  });
  return bits;
}

function eventBytes(events: ButtonEvent[], width: number, version: number): number[] {
  let last = { at: 0, x: 0, y: 0 };
  return events.flatMap(({ action, at, cell }) => {
    const code = MOUSE_CODES.indexOf(action) + 1;
    const [x, y] = [cell % width, Math.floor(cell / width)].map((place) => (place + 0.5) * CELL_SIZE);
    if (version === 3) return [code, ...bigEndian(at, 3), ...bigEndian(x, 2), ...bigEndian(y, 2)];
    const bytes: number[] = [];
    let wait = Math.max(at - last.at, 0);
    for (; wait > 0xff; wait -= Math.min(wait, 0xffff))
      bytes.push(EVF.pause, ...bigEndian(Math.min(wait, 0xffff), 2));
    bytes.push(code, wait, ...bigEndian(x - last.x, 2), ...bigEndian(y - last.y, 2));
    last = { at, x, y };
    return bytes;
  });
}

/**
 * A dealt game as EVF, without the moves that were undone. It is never marked official, since we record
 * cells and not the mouse; it is marked fair if it was won by opening every safe cell, unassisted.
 */
export function writeEvf(record: GameRecord<MinesSetup>, player = ""): Uint8Array<ArrayBuffer> {
  const { width, height, mines, deal } = record.setup;
  const moves = movesOf(minesRules, record.log);
  let game = minesRules.start(record.setup);
  const layout = checkMines(game.layout);
  const played = moves.flatMap((move) => {
    const before = game;
    game = minesRules.apply(before, move).state;
    return game === before ? [] : clicksFor(move, before, game);
  });
  const timeMs = moves.at(-1)?.at ?? 0;
  const won = game.status === "won";
  const byFlags = won && game.safeLeft > 0;
  const clicks = byFlags ? played.concat(clicksToClear(game, timeMs)) : played;
  const events = clicks.flatMap(({ kind, cell, at }) =>
    GESTURES[kind].map((action) => ({ action, cell, at })),
  );
  // An unfinished game may end on a move that was left out, and must still last as long.
  const last = events.at(-1);
  if (last && last.at < timeMs) events.push({ ...last, action: "move", at: timeMs });

  const assists = [
    ...new Set<Assist>([...record.assists, ...(game.learntFromFlags ? ["flag-count" as const] : [])]),
  ];
  const notes = byFlags ? [...assists, WON_BY_FLAGS] : assists;
  const program = notes.length > 0 ? `${OUR_NAME} (${notes.join(", ")})` : OUR_NAME;
  const summary =
    (won ? EVF.completed : 0) |
    (won && notes.length === 0 ? EVF.fair : 0) |
    (clicks.some(({ kind }) => kind === "flag") ? 0 : EVF.noFlags);
  const version = timeMs > MAX_OLD_TIME ? 4 : 3;
  const [start, end] = [0, timeMs].map((ms) => (record.startedAt ? (record.startedAt + ms) * 1000 : 0));

  const header = [
    [version, summary, 0, height, width],
    bigEndian(mines, 2),
    [CELL_SIZE],
    bigEndian(modeFor(deal, assists), 2),
    bigEndian(metricsOf(layout).bbbv, 2),
    bigEndian(timeMs, version === 3 ? 3 : 4),
  ];
  // No contest, no unique name, an unknown country, no device id, no metrics and no checksum.
  const names = [program, player, "", ""].map(terminated);
  const stream = eventBytes(events, width, version);
  const body =
    version === 3
      ? [
          ...names,
          ...[`${start}`, `${end}`, "XX", ""].map(terminated),
          bitmapOf(layout),
          stream,
          [EVF.endUnsigned],
        ]
      : [
          terminated("XX").slice(0, 2),
          bigEndian(start, 8),
          bigEndian(end, 8),
          ...names,
          [0, 0],
          bitmapOf(layout),
          [0, 0],
          stream,
          [EVF.end, 0, 0],
        ];
  return Uint8Array.from([...header, ...body].flat());
}
