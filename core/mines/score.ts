import type { MinesState } from "./game.ts";

/** What friends compare on one board. It stands apart so that an element can have it without the share code. */
export const minesScore = (_: MinesState, timeMs: number): number => timeMs;
