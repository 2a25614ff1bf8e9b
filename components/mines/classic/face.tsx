import type { VNode } from "preact";

export type Mood = "calm" | "tense" | "asleep" | "won" | "lost";

const DOT_EYES = "M8.7 8.2a1.2 1.5 0 1 0 .01 0Zm6.6 0a1.2 1.5 0 1 0 .01 0Z";

/** What is filled, and what is drawn as a line, on a 24-unit square. */
const FEATURES: Record<Mood, readonly [filled: string, lines: string]> = {
  calm: [DOT_EYES, "M7.3 14.2a5.3 5.3 0 0 0 9.4 0"],
  tense: [DOT_EYES, "M12 13.8a2 2.3 0 1 0 .01 0ZM6.8 6.9l2.6-1m7.8 1-2.6-1"],
  asleep: ["", "M6.8 10.3q1.8 1.6 3.6 0m3.2 0q1.8 1.6 3.6 0M10.5 16h3"],
  won: [
    "M5.3 8h6v2a3 2.8 0 0 1-6 0Zm7.4 0h6v2a3 2.8 0 0 1-6 0Z",
    "M2.8 9.6 5.5 8.4h13l2.7 1.2M8.3 15.6q4.6 3 8-.9",
  ],
  lost: ["", "m7.2 7.8 3 3m0-3-3 3m6.6-3 3 3m0-3-3 3M7.8 17.2a5 5 0 0 1 8.4 0"],
};

export function Face({ mood }: { mood: Mood }): VNode {
  const [filled, lines] = FEATURES[mood];
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx={12} cy={12} r={10} />
      <path class="filled" d={filled} />
      <path d={lines} />
    </svg>
  );
}
