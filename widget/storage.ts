import { localCache } from "../platform/cache.ts";
import { pageStore } from "../platform/page-store.ts";
import type { PageEnvironment } from "../state/environment.ts";

/** For an element with a `storage-key`. */
export const inStorage = (name: string): Pick<PageEnvironment, "store" | "cache"> => ({
  store: pageStore(`dropsweeper-widget:${name}:`),
  cache: localCache(`dropsweeper-widget-cache:${name}:`),
});
