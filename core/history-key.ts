/** A past game is stored under this and its record's id. */
export const HISTORY_PREFIX = "history:";
