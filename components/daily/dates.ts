import { DAY_MS, type Day } from "../../core/day.ts";
import type { Language } from "../../state/services.ts";
import { useServices } from "../context.ts";

/** 1970-01-05 to 1970-01-11, Monday to Sunday. */
export const A_WEEK: readonly Day[] = [4, 5, 6, 7, 8, 9, 10];

const STYLES = {
  full: { dateStyle: "full" },
  date: { dateStyle: "medium" },
  dayOfMonth: { month: "short", day: "numeric" },
  monthOfYear: { year: "numeric", month: "long" },
  month: { month: "short" },
  weekday: { weekday: "long" },
  shortWeekday: { weekday: "short" },
  initial: { weekday: "narrow" },
} as const;

export type DayNamer = (day: Day, style: keyof typeof STYLES) => string;

const formats: Record<string, Intl.DateTimeFormat> = {};

function nameOf(language: Language, ...[day, style]: Parameters<DayNamer>): string {
  // The browser's own region decides the order of day and month, where it speaks the chosen language.
  const locale = language === "en" && /^en\b/.test(navigator.language) ? navigator.language : language;
  formats[locale + style] ??= new Intl.DateTimeFormat(locale, { ...STYLES[style], timeZone: "UTC" });
  return formats[locale + style].format(day * DAY_MS);
}

export function useDayNames(): DayNamer {
  const language = useServices().language.value;
  return (day, style) => nameOf(language, day, style);
}
