// The registry of definitions. It brings every game's rules, so the first paint imports games.ts instead.
import type { GameDefinition } from "./definition.ts";
import { dropsDefinition } from "./drops/definition.ts";
import { type GameName, isGameName } from "./games.ts";
import { minesDefinition } from "./mines/definition.ts";

export const DEFINITIONS: Record<GameName, GameDefinition> = {
  mines: minesDefinition,
  drops: dropsDefinition,
};

/** Undefined for a game of a later release, which stored data may name. */
export const definitionOf = (game: string): GameDefinition | undefined =>
  isGameName(game) ? DEFINITIONS[game] : undefined;
