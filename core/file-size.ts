/** The largest file or text that is read at all. */
export const MAX_MEGABYTES = 10;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
