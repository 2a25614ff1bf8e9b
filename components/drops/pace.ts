import type { Services } from "../../state/services.ts";

const TICK_MS = { slow: 260, normal: 150, fast: 75, off: 0 };

/** How long a tick of a chain lasts, or 0 where nothing should move. */
export function tickMs({ profile, visible }: Services): number {
  const isStill = !visible.peek() || matchMedia("(prefers-reduced-motion: reduce)").matches;
  return isStill ? 0 : TICK_MS[profile.settings.peek().speed];
}
