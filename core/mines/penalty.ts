export const MINE_SECONDS = 20;
export const HINT_SECONDS = 10;

/** What opened mines and hints add to a daily's time. */
export const penaltyMs = (mines: number, hints: number): number =>
  1000 * (MINE_SECONDS * mines + HINT_SECONDS * hints);
