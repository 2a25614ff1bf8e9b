import { DEALS, type Size } from "./mines/board.ts";
import { isSize } from "./mines/setup.ts";
import { isOneOf, isWhole } from "./shape.ts";

/** The settings that are picked from a list. The first choice is the default. */
export const CHOICES = {
  theme: ["system", "dark", "light", "contrast", "classic"],
  language: ["auto", "en", "zh"],
  cellSize: ["auto", "small", "medium", "large"],
  sound: [false, true],
  hideStreak: [false, true],
  deal: DEALS,
  flagWin: [true, false],
  clickChord: [true, false],
  questionMarks: [false, true],
  speed: ["normal", "slow", "fast", "off"],
  dropNumbers: [false, true],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  readonly custom: Size;
  /** A bit to a weekday, Monday's the lowest. */
  readonly restDays: number;
};
export type SettingName = keyof Settings;

export const DEFAULT_SETTINGS = {
  ...Object.fromEntries(Object.entries(CHOICES).map(([name, choices]) => [name, choices[0]])),
  custom: { width: 20, height: 12, mines: 40 },
  restDays: 0,
} as Settings;

export function isSetting<Name extends SettingName>(name: Name, value: unknown): value is Settings[Name] {
  if (name === "custom") return isSize(value);
  if (name === "restDays") return isWhole(value, 0, 0b1111110);
  return Object.hasOwn(CHOICES, name) && isOneOf<unknown>(CHOICES[name as keyof typeof CHOICES], value);
}
