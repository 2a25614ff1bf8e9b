// One player's daily results, as they are stored.
import { SQUARES } from "../daily-rules.ts";
import type { Day } from "../day.ts";
import { type GameName, isGameName } from "../games.ts";
import { isObject } from "../shape.ts";
import type { DayResult } from "./result.ts";

/** By "<game>/<day>", each as one short line, since a device may hold 12,000. */
export type Results = Readonly<Record<string, string>>;

export const keyOf = (game: string, day: Day): string => `${game}/${day}`;
const dayOfKey = (key: string): Day => Number(key.split("/")[1]);

const KEY = /^\w{1,20}\/\d{1,5}$/;
const LINE = /^(?:[\da-z]{0,7},){4}[1-3]?(?:,[0-6]{0,15}(?:,[\da-z]{1,8},[\da-k]{10})?)?$/;
/** The parts of a line before its strip and pace. */
const FIGURES = 5;

export function lineOf({
  score,
  seconds,
  mistakes,
  hints,
  isPlaced,
  isLate,
  strip,
  pace,
}: DayResult): string {
  const figures = [score, seconds, mistakes, hints, Number(!isPlaced) + 2 * Number(isLate)];
  return [
    ...figures.map((figure) => (figure ? figure.toString(36) : "")),
    strip.map((square) => SQUARES.indexOf(square)).join(""),
    ...(pace ? [pace.ms.toString(36), pace.steps] : []),
  ].join();
}

export function resultIn(results: Results, game: GameName, day: Day): DayResult | undefined {
  const parts = results[keyOf(game, day)]?.split(",");
  if (!parts) return undefined;
  const [score, seconds, mistakes, hints, flags, , ms] = parts.map((part) => Number.parseInt(part, 36) || 0);
  const [strip = "", , steps] = parts.slice(FIGURES);
  return {
    ...{ game, day, score, seconds, mistakes, hints },
    isPlaced: flags % 2 === 0,
    isLate: flags > 1,
    strip: Array.from(strip, (digit) => SQUARES[Number(digit)]),
    pace: steps ? { ms, steps } : undefined,
  };
}

/** From the earliest day on. */
export const allResultsIn = (results: Results): DayResult[] =>
  Object.keys(results)
    .flatMap((key) => {
      const [game] = key.split("/");
      return (isGameName(game) && resultIn(results, game, dayOfKey(key))) || [];
    })
    .sort((one, other) => one.day - other.day);

export const isResults = (value: unknown): value is Results =>
  isObject(value) &&
  Object.entries(value).every(([key, line]) => KEY.test(key) && typeof line === "string" && LINE.test(line));

/** Those from `first` to `last`. The ones before `firstInFull` lose their strip and pace. */
export const resultsBetween = (results: Results, first: Day, last: Day, firstInFull: Day): Results =>
  Object.fromEntries(
    Object.entries(results)
      .filter(([key]) => dayOfKey(key) >= first && dayOfKey(key) <= last)
      .map(([key, line]) => [key, dayOfKey(key) < firstInFull ? line.split(",", FIGURES).join() : line]),
  );

/** What is kept of `days` days' results, as [days, days in full, days ahead], from the most to nothing. */
export function* keepings(days: number): Generator<readonly [number, number, number]> {
  // Results that lie ahead go only for want of room, since the clock may be wrong.
  for (const inFull of [60, 7, 1]) yield [days, inFull, Infinity];
  for (let fewer = days; fewer > 0; fewer = Math.floor(0.8 * fewer)) yield [fewer, 1, 2];
}
