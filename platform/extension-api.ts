import type { Browser } from "wxt/browser";

const globals = globalThis as { browser?: typeof Browser; chrome?: typeof Browser };

/** Both browsers' own API returns promises under Manifest V3, so no polyfill is needed. */
export const extension = (globals.browser ?? globals.chrome) as typeof Browser;
