import type { GameBasics } from "../definition.ts";
import { logEntry } from "../record.ts";
import { CODE_LETTER, PRESETS } from "./board.ts";
import { MINES_SETTINGS } from "./settings.ts";
import type { MinesSetup } from "./setup.ts";

const presets = Object.keys(PRESETS);

export const bestTimeName = (preset: string, deal: string, style?: string): string =>
  `mines/${preset}/${deal}${style ? `/${style}` : ""}/time`;

export const minesBasics = {
  modes: [...presets, "custom"],
  firstMode: "beginner",
  slotKinds: ["daily", "shared", "imported", "practice", "learn"],
  presets,
  codeLetter: CODE_LETTER,
  settings: MINES_SETTINGS,
  bests: ({ mode, deal, style, outcome, timeMs }) =>
    outcome === "won" && presets.includes(mode)
      ? {
          [bestTimeName(mode, deal)]: Math.round(timeMs),
          [bestTimeName(mode, deal, style)]: Math.round(timeMs),
        }
      : {},
  // Outside the presets, a board that its first click wins. The clock starts at that click.
  isVoid: ({ mode, outcome, timeMs }, { setup, log }) =>
    outcome === "won" &&
    timeMs === 0 &&
    !presets.includes(mode) &&
    log.endsWith(logEntry({ kind: "open", cell: (setup as MinesSetup).start ?? 0, at: 0 })),
} satisfies GameBasics;
