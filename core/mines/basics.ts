import type { GameBasics } from "../definition.ts";
import { oneOf, onOrOff, type SettingRule } from "../setting-rule.ts";
import { DEALS, PRESETS, type Size } from "./board.ts";
import { isSize } from "./setup.ts";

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
} satisfies GameBasics;
