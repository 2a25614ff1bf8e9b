/**
 * How accurate and quick the player is at each technique. It is kept among the synced bests, which merge by
 * maximum: a technique's figures are one number that starts with a count of its updates, so the longer history wins.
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
const SELDOM = 0.04;
const LEAST_MISSES = 2;
/** Nor is it shaky below this rate, however sure that is. */
const LEAST_SHAKY_RATE = 0.15;
const LEAST_SOLID_TRIES = 5;
const SOLID_MISS_RATE = 0.25;

const nameOf = (technique: Technique): string => `learn/${technique}/skill`;

export function skillOf(bests: Bests, technique: Technique): Skill {
  const packed = (bests[nameOf(technique)] ?? 0) % PER_UPDATE;
  const tries = (Math.floor(packed / TENTHS) % TENTHS) / 10;
  return {
    technique,
    tries,
    misses: Math.min(tries, (packed % TENTHS) / 10),
    seconds: Math.floor(packed / TENTHS ** 2),
  };
}

/** The bests that record new evidence. */
export function skillAfter(bests: Bests, technique: Technique, evidence: Evidence): Bests {
  const before = skillOf(bests, technique);
  let tries = before.tries + evidence.hits + evidence.misses;
  let misses = before.misses + evidence.misses;
  while (tries > MOST_TRIES) [tries, misses] = [tries / 2, misses / 2];
  const taken = evidence.seconds === undefined ? before.seconds : Math.max(1, evidence.seconds);
  const seconds = Math.round(Math.min(MOST_SECONDS, ((before.seconds || taken) + taken) / 2));
  const updates = Math.min(MOST_UPDATES, Math.floor((bests[nameOf(technique)] ?? 0) / PER_UPDATE) + 1);
  const figures = (seconds * TENTHS + Math.round(tries * 10)) * TENTHS + Math.floor(misses * 10 + 1e-6);
  return { [nameOf(technique)]: updates * PER_UPDATE + figures };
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
  if (skill.misses >= Math.max(LEAST_MISSES, LEAST_SHAKY_RATE * skill.tries) && chanceOf(skill) < SELDOM)
    return "shaky";
  return skill.tries >= LEAST_SOLID_TRIES && skill.misses <= SOLID_MISS_RATE * skill.tries ? "solid" : "new";
}

/** The shaky technique with the strongest evidence against it, if any is shaky. */
export function weakestOf(bests: Bests): Technique | undefined {
  return TECHNIQUES.map((technique) => skillOf(bests, technique))
    .filter((skill) => levelOf(skill) === "shaky")
    .sort((a, b) => chanceOf(a) - chanceOf(b))[0]?.technique;
}
