import { localCache } from "../platform/cache.ts";
import { pageStore } from "../platform/page-store.ts";
import { openSlot } from "../state/save-slot.ts";
import type { Keeping } from "./save-slot.ts";

export const inStorage = (name: string): Keeping => ({
  openStoredSlot: openSlot,
  store: pageStore(`dropsweeper-widget:${name}:`),
  cache: localCache(`dropsweeper-widget-cache:${name}:`),
});
