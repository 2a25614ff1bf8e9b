import { parseDay } from "../../core/date.ts";
import { PRESETS, type Preset } from "../../core/mines/board.ts";
import type { MinesSetup } from "../../core/mines/setup.ts";
import type { Services } from "../services.ts";
import type { MinesOptions } from "./controller.ts";

/** Where the boards of each of the app's Minesweeper slots come from. */
export function minesOptions({ profile, solver }: Services, slot: string): MinesOptions {
  const [, mode, name] = slot.split("/");
  if (mode === "shared") {
    const source: MinesOptions["source"] = async () => ({
      ...((await import("../../core/share/code.ts")).readCode(name).setup as MinesSetup),
      flagWin: profile.settings.peek().flagWin,
    });
    return { slot, isBlank: false, source };
  }
  if (mode === "daily") {
    const source: MinesOptions["source"] = async (search) => ({
      ...(await solver.run("dailyMines", parseDay(name), search)),
      flagWin: profile.settings.peek().flagWin,
    });
    return { slot, isBlank: false, source };
  }
  return {
    slot,
    // Any other slot is given its board, and plays that one again.
    isBlank: mode in PRESETS || mode === "custom",
    source() {
      const { custom, deal, flagWin } = profile.settings.peek();
      const { width, height, mines } = PRESETS[mode as Preset] ?? custom;
      return { width, height, mines, deal, flagWin };
    },
  };
}
