import { GAMES, type GameName } from "./games.ts";
import type { LinkName } from "./links.ts";
import { oneOf, onOrOff, type SettingRule } from "./setting-rule.ts";
import { isWhole } from "./shape.ts";

export const THEMES = ["system", "dark", "light", "contrast", "classic"] as const;

export const CELL_PIXELS = { min: 16, max: 64 } as const;

const anyText: SettingRule<string> = { initial: "", accepts: (value) => typeof value === "string" };

/** The settings that belong to no one game. A game lists its own in its basics. */
const SHARED = {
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

/** The intersection of every game's `settings`. */
type OfGames = { [Game in GameName]: (rules: (typeof GAMES)[Game]["settings"]) => void }[GameName] extends (
  rules: infer All,
) => void
  ? All
  : never;
type AllRules = typeof SHARED & OfGames;

export type Settings = { readonly [Name in keyof AllRules]: AllRules[Name]["initial"] } & {
  /** Checked where it is read, in links.ts. */
  readonly [name: LinkName]: unknown;
};
export type SettingName = keyof Settings;

const RULES: Record<string, SettingRule<unknown>> = Object.assign(
  {},
  SHARED,
  ...Object.values(GAMES).map(({ settings }) => settings),
);

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(RULES).map(([name, { initial }]) => [name, initial]),
) as Settings;

export const isSetting = <Name extends SettingName>(name: Name, value: unknown): value is Settings[Name] =>
  Object.hasOwn(RULES, name) ? RULES[name].accepts(value) : name.startsWith("link/");

/** The chosen side of a cell, or undefined if cells fit the window. */
export function cellPixelsOf({ cellPixels, cellSize }: Settings): number | undefined {
  if (cellPixels === "unset") return { auto: undefined, small: 24, medium: 32, large: 42 }[cellSize];
  return cellPixels === "fit" ? undefined : cellPixels;
}
