import { isTravellingSlot } from "../../core/progress/hand-over.ts";
import { LEDGER } from "../../core/progress/ledger.ts";
import { OUTBOX } from "../../core/progress/summary.ts";
import type { Environment } from "../environment.ts";
import { keepLedger, slotsIn } from "../ledger.ts";
import { ACCOUNT, type Account, readAccount } from "./account.ts";
import { exchangeWithBrowser, type SyncArea } from "./browser-sync.ts";
import { type Alarms, type Pace, schedule } from "./schedule.ts";
import { type Road, SYNC_NOW } from "./status.ts";
import { exchangeWithFolder, type Folder, POLL_MS } from "./webdav-sync.ts";

/** Chromium allows 120 writes a minute and 1,800 an hour. This pace makes 15 and 900. */
const BROWSER_PACE: Pace = { gapMs: 4000, pollMs: 30 * 60_000, retryMs: 20_000 };
/** Jianguoyun allows an account 600 requests in half an hour. Unbroken play at this pace makes about 270. */
const WEBDAV_PACE: Pace = { gapMs: 20_000, pollMs: POLL_MS, retryMs: 60_000 };

const AFTER_PROGRESS_MS = 500;
const AFTER_MOVE_MS = 6000;
/** A browser that has just started may fill the sync area a little later, and tell nobody. */
const LOOK_AGAIN_MS = [3000, 10_000, 25_000];

export interface Roads {
  readonly area: SyncArea;
  readonly alarms: Alarms;
  openFolder(account: Account): Folder;
}

/** What the browser tells the background script. */
export interface Background {
  onAreaChanged(): void;
  onAlarm(road: string): void;
  onBrowserStarted(): void;
}

/** Folds what pages post, and keeps both roads in step with the ledger. It may be stopped at any moment. */
export function startBackground(env: Environment, { area, alarms, openFolder }: Roads): Background {
  const { store, time } = env;
  const roads = {
    browser: schedule(env, alarms, "browser", BROWSER_PACE, () => exchangeWithBrowser(env, area)),
    webdav: schedule(env, alarms, "webdav", WEBDAV_PACE, async (isUrgent) => {
      const account = readAccount((await store.read([ACCOUNT]))[ACCOUNT]);
      return account && exchangeWithFolder(env, openFolder(account), isUrgent);
    }),
  };
  const askBoth = (delayMs: number, isUrgent?: boolean): void => {
    for (const ask of Object.values(roads)) ask(delayMs, isUrgent);
  };

  let folding = Promise.resolve();
  let isFoldWaiting = false;
  function foldSoon(): void {
    if (isFoldWaiting) return;
    isFoldWaiting = true;
    folding = folding.then(() => {
      isFoldWaiting = false;
      return keepLedger(env);
    });
  }

  store.watch((key, value) => {
    if (key.startsWith(OUTBOX) && value !== undefined) foldSoon();
    else if (key === LEDGER) askBoth(AFTER_PROGRESS_MS);
    else if (key === SYNC_NOW) askBoth(0, true);
    else if (key === ACCOUNT) roads.webdav(0, true);
    else if (slotsIn([key]).some(isTravellingSlot)) askBoth(AFTER_MOVE_MS);
  });
  foldSoon();
  askBoth(0);

  return {
    onAreaChanged: () => roads.browser(0, true),
    onAlarm: (road) => roads[road as Road]?.(0),
    onBrowserStarted() {
      for (const delayMs of LOOK_AGAIN_MS) time.after(delayMs, () => roads.browser(0, true));
    },
  };
}
