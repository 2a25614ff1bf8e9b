import { oneOf, onOrOff, type SettingRule } from "./setting-rule.ts";
import { isWhole } from "./shape.ts";

export const THEMES = ["system", "dark", "light", "contrast", "classic"] as const;

export const CELL_PIXELS = { min: 16, max: 64 } as const;

const anyText: SettingRule<string> = { initial: "", accepts: (value) => typeof value === "string" };

/** The settings that belong to no one game. A game lists its own in its basics. */
export const SHARED_SETTINGS = {
  theme: oneOf(THEMES),
  language: oneOf(["auto", "en", "zh"]),
  /** Unless it is unset, it stands in place of `cellSize`, which release 1 has. */
  cellPixels: {
    initial: "unset",
    accepts: (value) => value === "fit" || isWhole(value, CELL_PIXELS.min, CELL_PIXELS.max),
  } as SettingRule<number | "fit" | "unset">,
  cellSize: oneOf(["auto", "small", "medium", "large"]),
  sound: onOrOff(false),
  speed: oneOf(["normal", "slow", "fast", "off"]),
  hideStreak: onOrOff(false),
  /** What the player's daily results carry. The id is empty until one is first copied. */
  playerId: anyText,
  playerName: anyText,
  showRace: onOrOff(true),
  /** A bit to a weekday, Monday's the lowest. */
  restDays: { initial: 0, accepts: (value) => isWhole(value, 0, 0b1111110) } as SettingRule<number>,
};
