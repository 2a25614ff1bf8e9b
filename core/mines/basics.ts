import type { GameBasics } from "../definition.ts";
import { logEntry } from "../record.ts";
import { oneOf, onOrOff, type SettingRule } from "../setting-rule.ts";
import { DEALS, PRESETS, type Size } from "./board.ts";
import { isSize, type MinesSetup } from "./setup.ts";

const presets = Object.keys(PRESETS);

export const bestTimeName = (preset: string, deal: string): string => `mines/${preset}/${deal}/time`;

export const minesBasics = {
  modes: [...presets, "custom"],
  firstMode: "beginner",
  slotKinds: ["daily", "shared", "imported", "practice"],
  presets,
  codeLetter: "M",
  settings: {
    deal: oneOf(DEALS),
    flagWin: onOrOff(true),
    clickChord: onOrOff(true),
    questionMarks: onOrOff(false),
    /** Shows the figures of speed play, and records the pointer for replays. */
    speedPlayer: onOrOff(false),
    custom: { initial: { width: 20, height: 12, mines: 40 }, accepts: isSize } as SettingRule<Size>,
  },
  bests: ({ mode, deal, outcome, timeMs }) =>
    outcome === "won" && presets.includes(mode) ? { [bestTimeName(mode, deal)]: Math.round(timeMs) } : {},
  // Outside the presets, a board that its first click wins. The clock starts at that click.
  isVoid: ({ mode, outcome, timeMs }, { setup, log }) =>
    outcome === "won" &&
    timeMs === 0 &&
    !presets.includes(mode) &&
    log.endsWith(logEntry({ kind: "open", cell: (setup as MinesSetup).start ?? 0, at: 0 })),
} satisfies GameBasics;
