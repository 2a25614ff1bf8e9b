// A series' older games, added up over all devices in one register, so that retired devices need not be published
// one by one. No device's own register is deleted or changed by it, so two devices may join at once.

import { isWhole } from "../shape.ts";
import { type Better, type Period, readPeriods, sumPeriods, writePeriods } from "./periods.ts";

/** Every game before the week `until`. */
export interface Joined {
  readonly until: number;
  readonly periods: readonly Period[];
}

export const NOTHING_JOINED: Joined = { until: 0, periods: [] };

const STEP_WEEKS = 4;

/** Four to seven weeks ago: late enough that weeks are still single, and early enough that games have synced. */
export const joinedUntil = (now: number): number => STEP_WEEKS * (Math.floor(now / STEP_WEEKS) - 1);

export const writeJoined = ({ until, periods }: Joined): object => ({ until, weeks: writePeriods(periods) });

/** Undefined for a device's own periods, and for what is damaged. */
export function readJoined(stored: unknown): Joined | undefined {
  const { until, weeks } = Object(stored);
  return isWhole(until) ? { until, periods: readPeriods(weeks) } : undefined;
}

export const gamesIn = (periods: readonly Period[]): number =>
  periods.reduce((sum, { games }) => sum + games, 0);

/** The joined games, then the devices' own from where those end. No game is in both. */
export const continued = ({ until, periods }: Joined, own: readonly Period[], better: Better): Period[] =>
  sumPeriods([...periods, ...own.filter(({ week }) => week >= until)], better);
