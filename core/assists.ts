/** "flag-count" is learning from a full set of flags that did not win; "seen" is a board met before. */
export const ASSISTS = ["hint", "odds", "preview", "undo", "seen", "flag-count"] as const;
export type Assist = (typeof ASSISTS)[number];
