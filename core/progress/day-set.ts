import type { Day } from "../day.ts";

/** A bit set of days: the number of its first group of six, a colon, then a base64url digit to a group. */
export type DaySet = string;

const GROUP = 6;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Days run from 1970 to 2243, so that a wild clock cannot make a set enormous. */
export const LAST_DAY = 99_999;

export function daysIn(set: DaySet = "0:"): Day[] {
  const [first, digits] = set.split(":");
  const days: Day[] = [];
  for (let group = 0; group < digits.length; group++) {
    const bits = DIGITS.indexOf(digits[group]);
    for (let place = 0; place < GROUP; place++) {
      if ((bits >> place) & 1) days.push((Number(first) + group) * GROUP + place);
    }
  }
  return days;
}

export function daySetOf(days: readonly Day[]): DaySet {
  if (days.length === 0) return "0:";
  const first = Math.floor(days.reduce((one, other) => Math.min(one, other)) / GROUP);
  const groups: number[] = [];
  for (const day of days) groups[Math.floor(day / GROUP) - first] |= 1 << (day % GROUP);
  return `${first}:${Array.from(groups, (bits = 0) => DIGITS[bits]).join("")}`;
}

export const joinDaySets = (one: DaySet, other: DaySet): DaySet =>
  one === other ? one : daySetOf(daysIn(one).concat(daysIn(other)));

/** Each set has one spelling, with no empty group at either end. */
export function isDaySet(text: string): boolean {
  const [, first, digits = ""] = /^(0|[1-9]\d{0,4}):(?!A)([\w-]*)$/.exec(text) ?? [];
  if (!digits) return first === "0";
  return !digits.endsWith("A") && (Number(first) + digits.length - 1) * GROUP <= LAST_DAY;
}
