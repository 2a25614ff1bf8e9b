import { formatDay } from "../../core/date.ts";
import { type DropsSetup, dropsRules } from "../../core/drops/game.ts";
import { type GameRecord, stateOf } from "../../core/record.ts";
import { appText } from "../../locales/app.ts";
import { dailyText } from "../../locales/daily.ts";
import type { Language } from "../../state/services.ts";
import { inSeconds } from "../mines/report.ts";

/** A won daily as text to paste anywhere. It names no cell and no move. A streak of 0 is left out. */
export function resultLines(language: Language, record: GameRecord, timeMs: number, streak: number): string {
  const { name, games } = appText[language];
  const text = dailyText[language].result;
  const { width, height, daily = 0 } = record.setup;

  function score(): string {
    if (record.game === "mines") return text.time(width, height, inSeconds(timeMs));
    const played = record as GameRecord<DropsSetup>;
    const cleared = stateOf(dropsRules, played);
    const { stars = 1 } = dropsRules.tally(played.setup, cleared, played.assists);
    const par = played.setup.solution?.length ?? cleared.clicks;
    return `${"★".repeat(stars).padEnd(3, "☆")} ${text.clicks(cleared.clicks, par)}`;
  }

  return [
    text.heading(name, games[record.game as keyof typeof games]),
    formatDay(daily) + (record.startedOn === daily ? "" : text.late),
    score() + (record.assists.length > 0 ? text.assisted : ""),
    ...(streak > 0 ? [text.streak(streak)] : []),
  ].join("\n");
}
