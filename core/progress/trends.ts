// Trends live in the settings registers, one to a device and series: "trend/<device>/<series>". Registers are the
// only part of progress that can shrink, and that earlier releases pass on whatever it holds.
// A device counts games in its own alone. Any device may coarsen those of one that no longer plays.

import { basicsOf } from "../games.ts";
import type { GameResult } from "../result.ts";
import { isPresetGame } from "./bests.ts";
import {
  type Better,
  coarsened,
  lower,
  type Period,
  readPeriods,
  SINGLE_WEEKS,
  sumPeriods,
  weekOf,
  withRecordsOnly,
  writePeriods,
} from "./periods.ts";
import type { ByName, Progress, Register } from "./progress.ts";

/** A series of times counts in this many milliseconds. */
export const TREND_TIME_MS = 100;

/** The most periods of one device, about 3 kB packed, and of all that no longer play together. */
const OWN_PERIODS = 250;
const IDLE_PERIODS = 500;
/** The largest value that a register may hold, in characters of JSON. */
const REGISTER_CHARS = 2000;
const DETAILS = [Number.POSITIVE_INFINITY, 16, 12, 8, 6, 4, 3, 2, 1];
/** A game raises a stamp by this, and coarsening by 1, so that a register with more games always wins a merge. */
const GAME_STEP = 20;

const TREND_NAME = /^trend\/([\da-z]{10})\/(.+)$/;

type Named = readonly [name: string, register: Register];

/** The device whose trend a register holds, or undefined for a setting. */
export const trendOwnerOf = (name: string): string | undefined => TREND_NAME.exec(name)?.[1];

/** A series is named as its best is: "<game>/<preset>/time", or "<game>/<mode>/<deal>/level" for runs. */
export const isTimeSeries = (series: string): boolean => series.endsWith("/time");
export const betterIn = (series: string): Better => (isTimeSeries(series) ? lower : Math.max);

/** A preset is scored by the time of each unassisted win, and a run by the level on which it ended. */
function countOf(result: GameResult): { series: string; period: Period } | undefined {
  const { game, mode, deal, outcome, assisted, timeMs, level = 0, day } = result;
  if (outcome === "rescued") return undefined;
  const isWon = outcome === "won";
  const period = (score: number, best: number): Period => ({
    ...{ week: weekOf(day), weeks: 1, games: 1, wins: Number(isWon) },
    ...(assisted ? { scored: 0, total: 0, best: 0 } : { scored: Number(score > 0), total: score, best }),
  });
  if (isPresetGame(result)) {
    const time = isWon ? Math.max(1, Math.floor(timeMs / TREND_TIME_MS)) : 0;
    return { series: `${game}/${mode}/time`, period: period(time, time) };
  }
  const isRun = level > 0 && basicsOf(game)?.modes.includes(`${mode}/${deal}`);
  return isRun
    ? { series: `${game}/${mode}/${deal}/level`, period: period(isWon ? 0 : level, level) }
    : undefined;
}

/** The changes that bring registers within `room` periods, with as much detail as that leaves. */
function fitted(registers: readonly Named[], now: number, room: number): ByName<Register> {
  const lists = registers.map(([, [, value]]) => readPeriods(value));
  let fitting = lists;
  for (const detail of DETAILS) {
    fitting = lists.map((periods, place) => coarsened(periods, now, detail, betterIn(registers[place][0])));
    const isSmall = (periods: Period[]): boolean =>
      JSON.stringify(writePeriods(periods)).length <= REGISTER_CHARS;
    if (fitting.flat().length <= room && fitting.every(isSmall)) break;
  }
  return Object.fromEntries(
    registers.flatMap(([name, [stamp]], place) =>
      fitting[place].length < lists[place].length ? [[name, [stamp + 1, writePeriods(fitting[place])]]] : [],
    ),
  );
}

const lastWeekIn = (registers: readonly Named[]): number =>
  Math.max(-1, ...registers.map(([, [, value]]) => readPeriods(value).at(-1)?.week ?? -1));

const registersOf = (settings: ByName<Register>, device: string): Named[] =>
  Object.keys(settings)
    .filter((name) => name.startsWith(`trend/${device}/`))
    .map((name) => [name, settings[name]]);

/** The registers of the devices that have not played lately. */
const idleRegisters = (settings: ByName<Register>, now: number): Named[] =>
  [...new Set(Object.keys(settings).flatMap((name) => trendOwnerOf(name) ?? []))]
    .map((device) => registersOf(settings, device))
    .filter((registers) => lastWeekIn(registers) <= now - SINGLE_WEEKS)
    .flat();

/** Counts a game in a device's trend, if its mode has one. */
export function withTrend(progress: Progress, device: string, result: GameResult): Progress {
  const counted = countOf(result);
  if (!counted) return progress;
  const { series, period } = counted;
  const name = `trend/${device}/${series}`;
  const [stamp, stored] = progress.settings[name] ?? [0, []];
  const better = betterIn(series);
  const before = readPeriods(stored);
  const value = writePeriods(withRecordsOnly(sumPeriods([...before, period], better), better));
  const settings = { ...progress.settings, [name]: [stamp + GAME_STEP, value] as const };
  // Fitting is slow, so a device's own registers wait for a new week, and idle ones for a new quarter.
  const [last, now] = [lastWeekIn(registersOf(progress.settings, device)), period.week];
  if (now > last || JSON.stringify(value).length > REGISTER_CHARS)
    Object.assign(settings, fitted(registersOf(settings, device), Math.max(now, last), OWN_PERIODS));
  if (Math.floor(now / SINGLE_WEEKS) > Math.floor(last / SINGLE_WEEKS))
    Object.assign(settings, fitted(idleRegisters(settings, now), now, IDLE_PERIODS));
  return { ...progress, settings };
}

/** By series, each device's periods as stored. A reset ends a device's trends with its record. */
export function storedTrendsOf({ records, settings }: Progress): ByName<readonly unknown[]> {
  const trends = new Map<string, unknown[]>();
  for (const name of Object.keys(settings).sort()) {
    const [, value] = settings[name];
    const [, device, series] = TREND_NAME.exec(name) ?? [];
    if (device && Object.hasOwn(records, device)) trends.set(series, [...(trends.get(series) ?? []), value]);
  }
  return Object.fromEntries(trends);
}

/** One series over all devices. */
export function trendOf(series: string, stored: readonly unknown[]): Period[] {
  const better = betterIn(series);
  return withRecordsOnly(sumPeriods(stored.flatMap(readPeriods), better), better);
}
