import type { Collection } from "../definition.ts";
import { isObject } from "../shape.ts";
import { isResults, keepings, type Results, resultsBetween } from "./results.ts";

/** The player's own daily results on this device. */
export interface OwnResults {
  readonly v: 1;
  readonly results: Results;
}

const KEPT_DAYS = 53 * 7;
const MOST_CHARS = 35_000;

export const ownCollection: Collection<OwnResults> = {
  key: "dailies",
  empty: { v: 1, results: {} },
  maxChars: MOST_CHARS,
  isProgress: true,
  read: (stored) =>
    isObject(stored) && stored.v === 1 && isResults(stored.results)
      ? { v: 1, results: stored.results }
      : undefined,
  merge: (here, given) => ({ v: 1, results: { ...given.results, ...here.results } }),
  trim({ results }, today) {
    for (const [days, inFull, ahead] of keepings(KEPT_DAYS)) {
      const kept = resultsBetween(results, today - days + 1, today + ahead, today - inFull);
      if (JSON.stringify({ v: 1, results: kept }).length <= MOST_CHARS) return { v: 1, results: kept };
    }
    return { v: 1, results: {} };
  },
};
