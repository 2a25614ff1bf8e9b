import type { DropsState } from "../../core/drops/game.ts";
import { isTarget } from "../../core/drops/pieces.ts";

/** What is on view while a chain plays, which lags behind the game. */
export type Scene = Pick<DropsState, "cells" | "shots" | "score" | "clicks">;

/** A cell's value in a scene, for a drop in the moment before it bursts. */
export const OVERFULL = 9;

/** Whether a scene's cell is still to be cleared. */
export const isLeft = (value: number): boolean => isTarget(value) || value === OVERFULL;
