import { DAY_MS } from "../../../core/day.ts";
import { isPastGame } from "../../../core/history.ts";
import { minesRules } from "../../../core/mines/game.ts";
import { bestsAfterGame, logAfterGame } from "../../../core/mines/learn/after-game.ts";
import { MISTAKES } from "../../../core/mines/learn/mistake-log.ts";
import type { MinesSetup } from "../../../core/mines/setup.ts";
import { isPractice } from "../../../core/progress/bests.ts";
import type { GameRecord } from "../../../core/record.ts";
import { HISTORY_PREFIX, isRecord } from "../../../core/save.ts";
import { updateCollection } from "../../collections.ts";
import type { Profile } from "../../profile.ts";
import type { Services } from "../../services.ts";
import { readUnder } from "../../stored.ts";
import { deviceNumber } from "./device-number.ts";

export type LearnServices = Pick<Services, "store" | "cache" | "time" | "newId" | "notify">;
export type LearnProfile = Pick<Profile, "bests" | "addFacts">;

/**
 * Reads a game in the worker, and keeps its mistakes for practice. Gives their number, or "known" for a game that
 * was read before. Rejects if the worker or the store fails, and then nothing is counted.
 */
export async function learnFromGame(
  services: LearnServices & Pick<Services, "solver">,
  profile: LearnProfile,
  { id, setup, log, assists }: GameRecord<MinesSetup>,
): Promise<number | "known"> {
  if ((await updateCollection(services, MISTAKES)).games.includes(id)) return "known";
  const analysis = await services.solver.run("analyseMines", { setup, log });
  const today = services.time.today();
  let isNew = false;
  await updateCollection(services, MISTAKES, (kept) => {
    // Another page may show the same finished game.
    isNew = !kept.games.includes(id);
    return isNew ? logAfterGame(kept, id, analysis, today) : kept;
  });
  if (!isNew) return "known";
  // Moves that a hint or the odds gave away, or that were known from before, say nothing of skill.
  const isHelped = assists.some((assist) => assist === "hint" || assist === "odds" || assist === "seen");
  const bests = bestsAfterGame(
    profile.bests.peek(),
    isHelped ? { ...analysis, evidence: {} } : analysis,
    today,
    deviceNumber(services),
  );
  if (Object.keys(bests).length > 0) profile.addFacts({ bests });
  return analysis.mistakes.length;
}

/** The log remembers only so many games, so an old one that is shown again might count twice. */
const RECENT_MS = 2 * DAY_MS;

/** Only this many of the latest games are looked through, so that the log still knows each one that was read. */
const LATEST_GAMES = 40;

/** A game that was given up has no ending to be read at. Its moves count as any others, and giving up is no miss. */
async function learnFromAbandonedGames(
  services: LearnServices & Pick<Services, "solver">,
  profile: LearnProfile,
): Promise<void> {
  const latest = Object.values(await readUnder(services.store, HISTORY_PREFIX))
    .filter(isPastGame)
    .filter(({ at, result }) => result.game === "mines" && services.time.now() - at < RECENT_MS)
    .sort((one, other) => one.at - other.at)
    .slice(-LATEST_GAMES);
  const { games } = await updateCollection(services, MISTAKES);
  for (const { result, record } of latest) {
    const isUnread = result.outcome === "abandoned" && !isPractice(result) && !games.includes(record.id);
    if (isUnread && isRecord(minesRules, record)) await learnFromGame(services, profile, record);
  }
}

/** For a finished game on view, and the games that were given up before it. */
export async function learnFromRecentGame(
  services: LearnServices & Pick<Services, "solver">,
  profile: LearnProfile,
  record: GameRecord<MinesSetup>,
  hasJustEnded: boolean,
): Promise<void> {
  const isRecent = services.time.now() - (record.startedAt ?? 0) < RECENT_MS;
  if (!hasJustEnded && !isRecent) return;
  if ((await learnFromGame(services, profile, record)) !== "known")
    await learnFromAbandonedGames(services, profile);
}
