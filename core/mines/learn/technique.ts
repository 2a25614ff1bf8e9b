/** From the easiest. Stored progress holds these names. */
export const TECHNIQUES = [
  "single",
  "1-1",
  "1-2",
  "1-2-1",
  "1-2-2-1",
  "reduction",
  "chain",
  "count",
] as const;
export type Technique = (typeof TECHNIQUES)[number];

export const rankOf = (technique: Technique): number => TECHNIQUES.indexOf(technique);
