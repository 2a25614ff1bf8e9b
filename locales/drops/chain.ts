const en = {
  /** The badge over a chain. `points` is given only where a chain scores more than its length. */
  badge: (bursts: number, points?: number): string => `Chain of ${bursts}${points ? ` · +${points}` : ""}`,
};

const zh: typeof en = {
  badge: (bursts, points) => `${bursts} 连爆${points ? ` · +${points}` : ""}`,
};

export const chainText = { en, zh };
