import { parseDay } from "../core/date.ts";
import type { Day } from "../core/day.ts";
import { systemTime } from "../platform/time.ts";
import { AttributeFault } from "./attributes.ts";

/** The day that a `daily` attribute names. Frameworks write a boolean out as a word. */
export function dayOf(text = "today"): Day | undefined {
  const word = text.replace(/\s/g, "");
  if (word === "false") return undefined;
  try {
    return /^(today|true|daily)$/.test(word) ? systemTime.today() : parseDay(word);
  } catch {
    throw new AttributeFault("daily", "date");
  }
}
