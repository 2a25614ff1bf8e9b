import type { DropsState } from "../../core/drops/game.ts";

/** What the eye sees while a chain plays, which lags behind the game. */
export type Scene = Pick<DropsState, "cells" | "shots" | "score" | "clicks">;
