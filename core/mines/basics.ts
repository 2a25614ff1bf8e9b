import type { GameBasics } from "../definition.ts";
import { logEntry } from "../record.ts";
import { oneOf, onOrOff, type SettingRule } from "../setting-rule.ts";
import { bindingsRule } from "./bindings.ts";
import { DEALS, LOGICS, type Logic, PRESETS, type Size } from "./board.ts";
import { isSize, type MinesSetup } from "./setup.ts";

const presets = Object.keys(PRESETS);

/** The `style` of a win in which no flag was ever set. */
export const NO_FLAGS = "no-flags";

export const bestTimeName = (preset: string, deal: string, style?: string): string =>
  `mines/${preset}/${deal}${style ? `/${style}` : ""}/time`;

export const minesBasics = {
  modes: [...presets, "custom"],
  firstMode: "beginner",
  slotKinds: ["daily", "shared", "imported", "practice", "learn"],
  presets,
  codeLetter: "M",
  settings: {
    deal: oneOf(DEALS),
    logic: { ...oneOf(LOGICS), initial: "any" as Logic },
    flagWin: onOrOff(true),
    clickChord: onOrOff(true),
    questionMarks: onOrOff(false),
    /** Shows the figures of speed play, and records the pointer for replays. */
    speedPlayer: onOrOff(false),
    bindings: bindingsRule,
    custom: { initial: { width: 20, height: 12, mines: 40 }, accepts: isSize } as SettingRule<Size>,
  },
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
