/**
 * How accurate and quick the player is at each technique. It is kept among the synced bests, which merge by
 * maximum: each device keeps its figures for a technique in a number of its own, led by a count of updates.
 */
import type { Bests } from "../../progress/bests.ts";
import { TECHNIQUES, type Technique } from "./technique.ts";

export interface Evidence {
  readonly hits: number;
  readonly misses: number;
  /** The time that a drill took. */
  readonly seconds?: number;
}

export interface Skill {
  readonly technique: Technique;
  /** Recent chances to use the technique, and how many of them went wrong. Older ones weigh less. */
  readonly tries: number;
  readonly misses: number;
  /** A running mean of a drill's time, or 0 before the first. */
  readonly seconds: number;
}

export type Level = "new" | "shaky" | "solid";

/** Beyond this many tries, tries and misses are halved. */
const MOST_TRIES = 32;
const MOST_SECONDS = 30;
/** Tries and misses are stored in tenths. */
const TENTHS = MOST_TRIES * 10 + 1;
const PER_UPDATE = TENTHS * TENTHS * (MOST_SECONDS + 1);
const MOST_UPDATES = Math.floor(1e12 / PER_UPDATE) - 1;

/** A technique is shaky only if a player who misses this often would seldom do as badly. */
const SOUND_MISS_RATE = 0.05;
/** Most slips of the hand land on a mine that one number proves. */
const SOUND_SINGLE_MISS_RATE = 0.1;
const LEAST_MISSES = 2;
/**
 * How seldom, and the miss rate below which it is not shaky however sure that is. Every game is one more chance
 * of a false claim, so a technique that most games need can wait for stronger evidence than a rare one.
 */
const COMMON_LIMITS = { seldom: 0.005, leastRate: 0.15 };
const RARE_LIMITS = { seldom: 0.03, leastRate: 0.25 };
export const RARE: readonly Technique[] = ["1-2-1", "1-2-2-1", "chain", "count"];
const LEAST_SOLID_TRIES = 5;
const SOLID_MISS_RATE = 0.25;

/** Each device draws one of these numbers. Where two draw the same, the longer history stands. */
export const DEVICE_NUMBERS = 16;
/** A device's figures weigh half for each run of this many updates that other devices have made since. */
const UPDATES_PER_HALVING = 16;

const nameOf = (technique: Technique, device: number): string => `learn/${technique}/skill/${device}`;

/** What each device has recorded of a technique, by its number, and the count of the latest update. */
function figuresOf(bests: Bests, technique: Technique): { byDevice: Skill[]; latest: number } {
  const stored = Array.from({ length: DEVICE_NUMBERS }, (_, device) => bests[nameOf(technique, device)] ?? 0);
  const latest = Math.floor(Math.max(...stored) / PER_UPDATE);
  const byDevice = stored.map((value) => {
    const packed = value % PER_UPDATE;
    const divisor = 2 ** Math.floor((latest - Math.floor(value / PER_UPDATE)) / UPDATES_PER_HALVING);
    const tries = (Math.floor(packed / TENTHS) % TENTHS) / 10;
    return {
      technique,
      tries: tries / divisor,
      misses: Math.min(tries, (packed % TENTHS) / 10) / divisor,
      seconds: Math.floor(packed / TENTHS ** 2),
    };
  });
  return { byDevice, latest };
}

/** The sum over all devices. */
export function skillOf(bests: Bests, technique: Technique): Skill {
  const { byDevice } = figuresOf(bests, technique);
  const total = (of: (skill: Skill) => number): number => byDevice.reduce((sum, skill) => sum + of(skill), 0);
  const timedTries = total(({ tries, seconds }) => (seconds > 0 ? tries : 0));
  return {
    technique,
    tries: total(({ tries }) => tries),
    misses: total(({ misses }) => misses),
    seconds: timedTries && Math.round(total(({ tries, seconds }) => tries * seconds) / timedTries),
  };
}

/** The bests that record new evidence from the device with this number. */
export function skillAfter(bests: Bests, technique: Technique, evidence: Evidence, device = 0): Bests {
  const { byDevice, latest } = figuresOf(bests, technique);
  const before = byDevice[device];
  let tries = before.tries + evidence.hits + evidence.misses;
  let misses = before.misses + evidence.misses;
  while (tries > MOST_TRIES) [tries, misses] = [tries / 2, misses / 2];
  const taken = evidence.seconds === undefined ? before.seconds : Math.max(1, evidence.seconds);
  const seconds = Math.round(Math.min(MOST_SECONDS, ((before.seconds || taken) + taken) / 2));
  const figures = (seconds * TENTHS + Math.round(tries * 10)) * TENTHS + Math.floor(misses * 10 + 1e-6);
  return { [nameOf(technique, device)]: Math.min(MOST_UPDATES, latest + 1) * PER_UPDATE + figures };
}

/** The chance that a sound player would miss at least as often. */
function chanceOf({ technique, tries, misses }: Skill): number {
  const rate = technique === "single" ? SOUND_SINGLE_MISS_RATE : SOUND_MISS_RATE;
  const count = Math.ceil(tries);
  let fewer = 0;
  for (let missed = 0, term = (1 - rate) ** count; missed < Math.round(misses); missed++) {
    fewer += term;
    term *= ((count - missed) / (missed + 1)) * (rate / (1 - rate));
  }
  return 1 - fewer;
}

/** "new" is any technique of which too little is known to say. */
export function levelOf(skill: Skill): Level {
  const { seldom, leastRate } = RARE.includes(skill.technique) ? RARE_LIMITS : COMMON_LIMITS;
  if (skill.misses >= Math.max(LEAST_MISSES, leastRate * skill.tries) && chanceOf(skill) < seldom)
    return "shaky";
  return skill.tries >= LEAST_SOLID_TRIES && skill.misses <= SOLID_MISS_RATE * skill.tries ? "solid" : "new";
}

/** The shaky technique with the strongest evidence against it, if any is shaky. */
export function weakestOf(bests: Bests): Technique | undefined {
  return TECHNIQUES.map((technique) => skillOf(bests, technique))
    .filter((skill) => levelOf(skill) === "shaky")
    .sort((a, b) => chanceOf(a) - chanceOf(b))[0]?.technique;
}
