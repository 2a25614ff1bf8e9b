import { isHandOverSlot } from "../../core/progress/hand-over.ts";
import { PROGRESS_KEY } from "../../core/progress/local-progress.ts";
import { OUTBOX } from "../../core/progress/summary.ts";
import type { Environment } from "../environment.ts";
import { applyOutbox, slotsIn } from "../local-progress.ts";
import { ACCOUNT, type Account, readAccount } from "./account.ts";
import { exchangeWithBrowser, type SyncArea } from "./browser-sync.ts";
import { setAsideSyncKeys } from "./damaged-keys.ts";
import { type Alarms, type Pace, schedule } from "./schedule.ts";
import { SYNC_NOW, type Transport } from "./status.ts";
import { exchangeWithFolder, type Folder, POLL_MS } from "./webdav-sync.ts";

/** Chromium allows 120 writes a minute and 1,800 an hour. This pace makes 15 and 900. */
const BROWSER_PACE: Pace = { gapMs: 4000, pollMs: 30 * 60_000, retryMs: 20_000 };
/** An exchange may ask for a longer gap, where the server limits requests. */
const WEBDAV_PACE: Pace = { gapMs: 20_000, pollMs: POLL_MS, retryMs: 60_000 };

const AFTER_PROGRESS_MS = 500;
const AFTER_MOVE_MS = 6000;
/** A browser that has just started may fill the sync area a little later, and tell nobody. */
const LOOK_AGAIN_MS = [3000, 10_000, 25_000];

export interface Transports {
  readonly area: SyncArea;
  readonly alarms: Alarms;
  openFolder(account: Account): Folder;
}

/** What the browser tells the background script. */
export interface Background {
  onAreaChanged(): void;
  onAlarm(transport: string): void;
  onBrowserStarted(): void;
}

/** Applies what pages post, and keeps both transports in step with local progress. It may be stopped at any moment. */
export function startBackground(env: Environment, { area, alarms, openFolder }: Transports): Background {
  const { store, time } = env;
  const transports = {
    browser: schedule(env, alarms, "browser", BROWSER_PACE, () => exchangeWithBrowser(env, area)),
    webdav: schedule(env, alarms, "webdav", WEBDAV_PACE, async (isUrgent) => {
      const account = readAccount((await store.read([ACCOUNT]))[ACCOUNT]);
      return account && exchangeWithFolder(env, openFolder(account), isUrgent);
    }),
  };
  const askBoth = (delayMs: number, isUrgent?: boolean): void => {
    for (const ask of Object.values(transports)) ask(delayMs, isUrgent);
  };

  // A store that fails here fails again at the first exchange, which reports it.
  let applying = setAsideSyncKeys(env).catch(() => {});
  let isQueued = false;
  function applySoon(): void {
    if (isQueued) return;
    isQueued = true;
    applying = applying.then(() => {
      isQueued = false;
      return applyOutbox(env);
    });
  }

  store.watch((key, value) => {
    if (key.startsWith(OUTBOX) && value !== undefined) applySoon();
    else if (key === PROGRESS_KEY) askBoth(AFTER_PROGRESS_MS);
    else if (key === SYNC_NOW) askBoth(0, true);
    else if (key === ACCOUNT) transports.webdav(0, true);
    else if (slotsIn([key]).some(isHandOverSlot)) askBoth(AFTER_MOVE_MS);
  });
  applySoon();
  askBoth(0);

  return {
    onAreaChanged: () => transports.browser(0, true),
    onAlarm: (transport) => transports[transport as Transport]?.(0),
    onBrowserStarted() {
      for (const delayMs of LOOK_AGAIN_MS) time.after(delayMs, () => transports.browser(0, true));
    },
  };
}
