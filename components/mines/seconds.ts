import type { Settings } from "../../core/settings.ts";
import { inSeconds } from "./scoring.ts";

/** Cut, not rounded, to agree with the clock in the bar. */
export const inTenths = (ms: number): string => (Math.floor(ms / 100) / 10).toFixed(1);

/** A time in a list or a record. Only a speed player is shown its milliseconds. */
export const shownSeconds = (ms: number, { speedPlayer }: Settings): string =>
  speedPlayer ? inSeconds(ms) : inTenths(ms);
