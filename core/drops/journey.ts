// What changes from level to level in a Journey, apart from the boards themselves.

export type PieceKind = "stone" | "mirror" | "mine";

/** The level that brings each piece. It has no other kind, so that it teaches this one. */
export const FIRST_LEVELS: Readonly<Record<PieceKind, number>> = { stone: 3, mirror: 6, mine: 9 };

export const pieceTaughtAt = (level: number): PieceKind | undefined =>
  (Object.keys(FIRST_LEVELS) as PieceKind[]).find((kind) => FIRST_LEVELS[kind] === level);

export const SCENERIES = ["pond", "brook", "glacier", "harbour", "reef", "sunset", "aurora"] as const;
export type Scenery = (typeof SCENERIES)[number];

/** It changes at every third level, so each piece arrives with a new one. After the last, it goes round again. */
export const sceneryAt = (level: number): Scenery => SCENERIES[Math.floor(level / 3) % SCENERIES.length];
