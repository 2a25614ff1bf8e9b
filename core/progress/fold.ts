import type { Day } from "../day.ts";
import type { GameResult } from "../result.ts";
import { bestsOf, isPresetGame, isSolved, PUZZLE, winStreaksAfter } from "./bests.ts";
import { daySetOf, daysIn } from "./day-set.ts";
import { digest } from "./digest.ts";
import { endedElsewhere, takenGames } from "./hand-over.ts";
import { claimsOf, type Ledger, noteRepeats, ownRecord, withFeats, withOwn } from "./ledger.ts";
import { featsOf, withSetting } from "./progress.ts";
import { restDaysOf, settingsOf, statisticsOf } from "./statistics.ts";
import { isRestDay, streakOn } from "./streak.ts";
import type { Entry, Summary } from "./summary.ts";
import { type Claim, counterOf, countGame } from "./tally.ts";

const JOURNAL_GAMES = 1000;
/** A zone that moves further forward than this has gone over the date line, or as good as. */
const DATE_LINE_MINUTES = 12 * 60;
/** How far the summary's stretch of the calendar reaches on either side of today. */
const STRETCH_DAYS = 7;

/** Dailies and puzzles are entries in sets, so solving one again, here or anywhere, adds nothing. */
function markSolved(ledger: Ledger, { game, outcome, day, daily, puzzle, stars = 1 }: GameResult): Ledger {
  const days: Record<string, string> = { played: daySetOf([day]) };
  if (daily) {
    const tracks = {
      done: true,
      won: outcome === "won",
      "on-time": !daily.late,
      2: stars === 2,
      3: stars === 3,
    };
    for (const [track, isEarned] of Object.entries(tracks)) {
      if (isEarned) days[`daily/${game}/${track}`] = daySetOf([daily.day]);
    }
  }
  return withFeats(ledger, { days, bests: puzzle ? { [PUZZLE + puzzle]: stars } : {} });
}

function count(ledger: Ledger, result: GameResult): Ledger {
  const game = digest(result.id);
  if (ledger.journal.some(([counted]) => counted === game)) return ledger;
  const elsewhere = claimsOf(ledger.progress).some(([claimed]) => claimed === game);
  const claim: Claim = [game, counterOf(result), ledger.device];
  const tally = countGame(
    ownRecord(ledger).tally,
    claim,
    elsewhere || ledger.travelling.includes(game),
    takenGames(ledger),
  );
  const counted = withOwn(
    { ...ledger, journal: [claim, ...ledger.journal].slice(0, JOURNAL_GAMES) },
    { tally },
  );
  // A game that has ended on another device neither sets a record nor touches a win streak here.
  if (elsewhere) return noteRepeats(counted);
  const winStreaks = winStreaksAfter(ledger.winStreaks, result);
  const streak = isPresetGame(result) && winStreaks[result.mode];
  const bests = { ...bestsOf(result), ...(streak && { [`${result.game}/${result.mode}/streak`]: streak }) };
  return withFeats({ ...counted, winStreaks }, { bests });
}

/** Flying west over the date line costs a date. Of those missed since the last entry, the latest is forgiven. */
function forgiveFlight(ledger: Ledger, { today, zone }: Entry): Ledger {
  const { seen, progress } = ledger;
  if (!seen || zone - seen.zone <= DATE_LINE_MINUTES) return ledger;
  const played = new Set(daysIn(featsOf(progress).days.played));
  for (let day = today - 1; day > seen.today; day--) {
    if (!played.has(day) && !isRestDay(restDaysOf(progress), day)) {
      return withFeats(ledger, { days: { skipped: daySetOf([day]) } });
    }
  }
  return ledger;
}

export function fold(before: Ledger, entry: Entry): Ledger {
  const { at, today, zone, result, settings = {} } = entry;
  let ledger: Ledger = { ...forgiveFlight(before, entry), seen: { today, zone } };
  for (const [name, value] of Object.entries(settings)) {
    ledger = { ...ledger, progress: withSetting(ledger.progress, name, value, at) };
  }
  if (!result) return ledger;
  if (isSolved(result)) ledger = markSolved(ledger, result);
  return result.daily || result.puzzle || result.outcome === "rescued" ? ledger : count(ledger, result);
}

export function summarize(ledger: Ledger, today: Day, offers: readonly string[]): Summary {
  const { wins, played, skipped, restDays, bests, dailies } = statisticsOf(ledger.progress, today);
  const from = Math.max(0, today - STRETCH_DAYS);
  const isNear = (day: Day): boolean => day >= from && day <= today + STRETCH_DAYS;
  const earlier = { from: played[0] ?? from, before: 0, played: played.filter((day) => day < from), skipped };
  return {
    v: 1,
    settings: settingsOf(ledger.progress),
    wins,
    bests,
    winStreaks: ledger.winStreaks,
    from,
    before: streakOn(earlier, restDays, from).current,
    played: played.filter(isNear),
    skipped: skipped.filter(isNear),
    dailies: Object.entries(dailies).flatMap(([game, results]) =>
      [...results.keys()].filter(isNear).map((day) => `${game}/${day}`),
    ),
    offers,
    ended: endedElsewhere(ledger),
    folded: ledger.folded,
    ...(ledger.seen && { zone: ledger.seen.zone }),
  };
}
