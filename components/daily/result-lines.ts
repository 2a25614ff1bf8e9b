import { formatDay } from "../../core/date.ts";
import type { GameName } from "../../core/games.ts";
import type { GameRecord } from "../../core/record.ts";
import { appText } from "../../locales/app.ts";
import { dailyText } from "../../locales/daily.ts";
import type { Language } from "../../state/services.ts";
import type { LoadedGames } from "../game/views.ts";

/** A won daily as text to paste anywhere. It names no cell and no move. A streak of 0 is left out. */
export function resultLines(
  game: LoadedGames[GameName],
  language: Language,
  record: GameRecord,
  timeMs: number,
  streak: number,
): string {
  const { name } = appText[language];
  const text = dailyText[language].result;
  const { daily = 0 } = record.setup;

  return [
    text.heading(name, game.title[language]),
    formatDay(daily) + (record.startedOn === daily ? "" : text.late),
    game.daily?.scoreLine(language, record, timeMs) + (record.assists.length > 0 ? text.assisted : ""),
    ...(streak > 0 ? [text.streak(streak)] : []),
  ].join("\n");
}
