import type { Day } from "../day.ts";
import type { GameResult } from "../result.ts";
import { isWin } from "./bests.ts";
import { boardDigest, wasWon, withBoard } from "./boards.ts";
import { type CountedGame, counterOf, countGame, isWinCounter } from "./counts.ts";
import { daySetOf, daysIn } from "./day-set.ts";
import { digest } from "./digest.ts";
import { effectOf, type NewFacts } from "./effect.ts";
import { endedElsewhere, takenGames } from "./hand-over.ts";
import {
  type LocalProgress,
  noteDuplicates,
  ownRecord,
  sharedGamesOf,
  withFacts,
  withOwn,
} from "./local-progress.ts";
import { factsOf, mapByName, withSetting } from "./progress.ts";
import { restDaysOf, settingsOf, statisticsOf } from "./statistics.ts";
import { isRestDay, streakOn } from "./streak.ts";
import type { OutboxEntry, Summary } from "./summary.ts";
import { withTrend } from "./trends.ts";

const JOURNAL_GAMES = 1000;
/** A zone that moves further forward than this has gone over the date line, or as good as. */
const DATE_LINE_MINUTES = 12 * 60;
/** How far the summary's range of the calendar reaches on either side of today. */
const SUMMARY_DAYS = 7;

const withNewFacts = (local: LocalProgress, { days = {}, bests = {} }: NewFacts): LocalProgress =>
  withFacts(local, { days: mapByName(days, (day) => daySetOf([day])), bests });

function applyResult(before: LocalProgress, result: GameResult, setup: unknown): LocalProgress {
  const board = boardDigest(result.game, setup);
  const { always, once } = effectOf(result, before.winStreaks, !!board && wasWon(before.boards, board));
  const boards = board ? withBoard(before.boards, board, result) : before.boards;
  const local = withNewFacts({ ...before, boards }, always);
  // Any device can open a share code, so its win is counted under a name that all of them give it.
  const sharedBoard = result.mode === "shared" && isWin(result) ? board : undefined;
  const game = sharedBoard ?? digest(result.outcome === "rescued" ? `${result.id} rescued` : result.id);
  if (!once || local.journal.some(([counted]) => counted === game)) return local;
  const others = sharedGamesOf(local.progress).filter(([claimed]) => claimed === game);
  const elsewhere = others.length > 0;
  // A duplicate is noted for good, in sync too, so a game is counted again only to turn its loss into a win.
  if (others.some(([, counter]) => isWinCounter(counter) || !isWin(result))) return local;
  const claim: CountedGame = [game, counterOf(result), local.device];
  const tally = countGame(
    ownRecord(local).tally,
    claim,
    elsewhere || !!sharedBoard || local.travelling.includes(game),
    takenGames(local),
  );
  const counted = withOwn(
    { ...local, journal: [claim, ...local.journal].slice(0, JOURNAL_GAMES) },
    { tally },
  );
  // A game that has ended on another device neither sets a record nor touches a win streak here.
  if (elsewhere) return noteDuplicates(counted);
  const progress = withTrend(counted.progress, local.device, result);
  return withFacts({ ...counted, progress, winStreaks: once.winStreaks }, { bests: once.bests });
}

/** Flying west over the date line costs a date. Of those missed since the last entry, the latest is forgiven. */
function forgiveFlight(local: LocalProgress, { today, zone }: OutboxEntry): LocalProgress {
  const { seen, progress } = local;
  if (!seen || zone - seen.zone <= DATE_LINE_MINUTES) return local;
  const played = new Set(daysIn(factsOf(progress).days.played));
  for (let day = today - 1; day > seen.today; day--) {
    if (!played.has(day) && !isRestDay(restDaysOf(progress), day)) {
      return withFacts(local, { days: { skipped: daySetOf([day]) } });
    }
  }
  return local;
}

export function applyEntry(before: LocalProgress, entry: OutboxEntry): LocalProgress {
  const { at, today, zone, result, facts, settings = {} } = entry;
  let local: LocalProgress = { ...forgiveFlight(before, entry), seen: { today, zone } };
  for (const [name, value] of Object.entries(settings)) {
    local = { ...local, progress: withSetting(local.progress, name, value, at) };
  }
  if (facts) local = withNewFacts(local, facts);
  return result ? applyResult(local, result, entry.setup) : local;
}

export function summarize(local: LocalProgress, today: Day, offers: readonly string[]): Summary {
  const { wins, played, skipped, restDays, bests, dailies } = statisticsOf(local.progress, today);
  const from = Math.max(0, today - SUMMARY_DAYS);
  const isNear = (day: Day): boolean => day >= from && day <= today + SUMMARY_DAYS;
  const earlier = { from: played[0] ?? from, before: 0, played: played.filter((day) => day < from), skipped };
  const untold = local.erased.findLast(({ isKnown }) => !isKnown);
  return {
    v: 1,
    settings: settingsOf(local.progress),
    wins,
    bests,
    winStreaks: local.winStreaks,
    from,
    before: streakOn(earlier, restDays, from).current,
    played: played.filter(isNear),
    skipped: skipped.filter(isNear),
    dailies: Object.entries(dailies).flatMap(([game, results]) =>
      [...results.keys()].filter(isNear).map((day) => `${game}/${day}`),
    ),
    offers,
    ended: endedElsewhere(local),
    folded: local.folded,
    ...(untold && { resetAt: untold.at }),
    ...(local.seen && { zone: local.seen.zone }),
  };
}
