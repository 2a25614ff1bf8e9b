import type { GameResult } from "../result.ts";
import { digest } from "./digest.ts";
import type { LocalProgress } from "./local-progress.ts";
import { filterByName } from "./progress.ts";
import { trendOwnerOf, withTrend } from "./trends.ts";

const TAG = 5;

/**
 * Starts the trends of devices that have none, from games that were counted before there were trends. A game
 * goes to the device that counted it. One that is too old for any device to remember goes to `fallback`.
 */
export function fillTrends(
  local: LocalProgress,
  results: readonly GameResult[],
  fallback: string | undefined,
): LocalProgress {
  const { records, settings } = local.progress;
  const started = new Set(Object.keys(settings).map(trendOwnerOf));
  const owners = new Map([
    ...Object.entries(records).flatMap(([device, { tally }]) =>
      (tally.trail.match(new RegExp(`.{${TAG}}`, "g")) ?? []).map((tag) => [tag, device] as const),
    ),
    ...local.journal.map(([game, , device]) => [game.slice(0, TAG), device] as const),
  ]);
  let { progress } = local;
  for (const result of results.toSorted((one, other) => one.day - other.day)) {
    const device = owners.get(digest(result.id).slice(0, TAG)) ?? fallback;
    if (device && device in records && !started.has(device)) progress = withTrend(progress, device, result);
  }
  return { ...local, progress };
}

/** Forgets the trends of the devices that a reset ended, once that can no longer be undone. */
export function withoutEndedTrends(local: LocalProgress): LocalProgress {
  const { progress, erased } = local;
  const isEnded = (device = ""): boolean =>
    device in progress.resets && ![progress, ...erased].some(({ records }) => device in records);
  const settings = filterByName(progress.settings, (_, name) => !isEnded(trendOwnerOf(name)));
  return { ...local, progress: { ...progress, settings } };
}
