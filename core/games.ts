// The registry of games. Adding one here makes the type checker ask for it in every other registry.
import type { GameBasics } from "./definition.ts";
import { dropsBasics } from "./drops/basics.ts";
import { minesBasics } from "./mines/basics.ts";

/** In the order shown. */
export const GAMES = { mines: minesBasics, drops: dropsBasics } satisfies Record<string, GameBasics>;

export type GameName = keyof typeof GAMES;

export const gameNames = (): GameName[] => Object.keys(GAMES) as GameName[];

export const isGameName = (name: string): name is GameName => Object.hasOwn(GAMES, name);

/** Undefined for a game of a later release, which stored data may name. */
export function basicsOf(game: GameName): GameBasics;
export function basicsOf(game: string): GameBasics | undefined;
export function basicsOf(game: string): GameBasics | undefined {
  return isGameName(game) ? GAMES[game] : undefined;
}

export const gamesWithDaily = (): GameName[] =>
  gameNames().filter((game) => basicsOf(game).slotKinds.includes("daily"));

/** The game whose share codes have this letter. */
export const gameOfLetter = (letter: string): GameName | undefined =>
  gameNames().find((game) => basicsOf(game).codeLetter === letter);
