import { PRESETS, type Size } from "../../core/mines/board.ts";
import type { GameRecord } from "../../core/record.ts";
import { appText } from "../../locales/app.ts";
import { dropsModeNames } from "../../locales/drops/mode-names.ts";
import { historyText } from "../../locales/history.ts";
import type { Language } from "../../state/services.ts";

export function modeName(language: Language, mode: string): string {
  const names: Record<string, string> = {
    ...appText[language].presets,
    ...appText[language].asides,
    ...dropsModeNames[language].rules,
    ...historyText[language].modes,
  };
  return Object.hasOwn(names, mode) ? names[mode] : mode;
}

/** As in "Expert", "Custom 20×20", "Ten Drops · Quick · level 3". An imported game is named by its board. */
export function gameName(language: Language, { game, setup }: GameRecord<unknown>, mode: string): string {
  const { width, height, mines, run } = setup as Size & { run?: { level: number } };
  if (game === "drops") {
    const level = run ? [historyText[language].level(run.level)] : [];
    return [appText[language].games.drops, modeName(language, mode), ...level].join(" · ");
  }
  const [preset] =
    Object.entries(PRESETS).find(
      ([, size]) => size.width === width && size.height === height && size.mines === mines,
    ) ?? [];
  const board = preset ? modeName(language, preset) : `${width}×${height}`;
  return mode === preset || mode === "imported" ? board : `${modeName(language, mode)} · ${board}`;
}
