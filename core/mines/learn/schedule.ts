/**
 * When a technique that the player missed comes back. It is kept among the synced bests, which merge by maximum,
 * as the day of its last change and then its step, counted down: the later change wins, and on one day a mistake.
 */
import type { Day } from "../../day.ts";
import type { Bests } from "../../progress/bests.ts";
import { TECHNIQUES, type Technique } from "./technique.ts";

/** Days until a technique returns, by how often in a row it has been done well. After the last, it stays away. */
const INTERVALS = [1, 3, 7, 16, 35];
const STEPS = 8;

const nameOf = (technique: Technique): string => `learn/${technique}/due`;
const stepOf = (stored: number): number => STEPS - 1 - (stored % STEPS);
const entry = (technique: Technique, day: Day, step: number): Bests => ({
  [nameOf(technique)]: day * STEPS + STEPS - 1 - step,
});

export function dueDayOf(bests: Bests, technique: Technique): Day {
  const stored = bests[nameOf(technique)];
  const interval = stored === undefined ? undefined : INTERVALS[stepOf(stored)];
  return interval ? Math.floor(stored / STEPS) + interval : Number.POSITIVE_INFINITY;
}

export const dueTechniques = (bests: Bests, today: Day): Technique[] =>
  TECHNIQUES.filter((technique) => dueDayOf(bests, technique) <= today);

/** A technique that is due already stays so, or one mistake a day would put it off for ever. */
export const scheduleMistake = (bests: Bests, technique: Technique, today: Day): Bests =>
  dueDayOf(bests, technique) <= today ? {} : entry(technique, today, 0);

/** After a technique that was due has been practised. */
export function schedulePractice(bests: Bests, technique: Technique, today: Day, wentWell: boolean): Bests {
  if (dueDayOf(bests, technique) > today) return {};
  return entry(technique, today, wentWell ? stepOf(bests[nameOf(technique)]) + 1 : 0);
}
