/** A date on the player's own calendar, as days since 1970-01-01. It has no time zone and no length. */
export type Day = number;

export const DAY_MS = 86_400_000;

/** 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day: Day): number => (((day + 3) % 7) + 7) % 7;
