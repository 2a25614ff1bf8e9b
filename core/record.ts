import type { Assist } from "./assists.ts";
import type { Day } from "./day.ts";
import type { GameTypes, Rules, TimedMove } from "./game.ts";

/** A whole game, from which resume, undo, replay, review and links all come. */
export interface GameRecord<Setup = GameTypes["setup"]> {
  readonly v: 1;
  readonly id: string;
  readonly game: string;
  readonly setup: Setup;
  /** The moves as text that only ever grows, so that saving a long game costs no more than a copy. */
  readonly log: string;
  readonly assists: readonly Assist[];
  /** For each hint in a daily, how long the log was. Asking again before the next move is the same hint. */
  readonly hints?: readonly number[];
  /** When the clock started, in milliseconds since 1970, and on which day of the player's calendar. */
  readonly startedAt?: number;
  readonly startedOn?: Day;
  /** The first result, by which the game is counted. */
  readonly counted?: "won" | "lost";
}

export const UNDO = "undo";

/** A log entry: the kind's first letter, then the cell and the time in base 36, as in `o2f.1jk;`. */
export const logEntry = ({ kind, cell, at }: TimedMove): string =>
  `${kind[0]}${cell.toString(36)}.${at.toString(36)};`;

export const LOG_ENTRY = /([a-z])([\da-z]{1,3})\.([\da-z]{1,9});/g;

/** Every entry of a log, undos included. */
export function entriesOf<K extends GameTypes>(rules: Rules<K>, log: string): TimedMove<K["kind"]>[] {
  return Array.from(log.matchAll(LOG_ENTRY), ([, letter, cell, at]) => ({
    kind: rules.kinds.find((kind) => kind[0] === letter) ?? UNDO,
    cell: Number.parseInt(cell, 36),
    at: Number.parseInt(at, 36),
  }));
}

/** The moves that stand: each undo takes back the one before it. */
export function movesOf<K extends GameTypes>(rules: Rules<K>, log: string): TimedMove<K["kind"]>[] {
  const moves: TimedMove<K["kind"]>[] = [];
  for (const entry of entriesOf(rules, log)) {
    if (entry.kind === UNDO) moves.pop();
    else moves.push(entry);
  }
  return moves;
}

export function stateOf<K extends GameTypes>(
  rules: Rules<K>,
  { setup, log }: GameRecord<K["setup"]>,
): K["state"] {
  return movesOf(rules, log).reduce((state, move) => rules.apply(state, move).state, rules.start(setup));
}
