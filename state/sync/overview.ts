import { computed, type ReadonlySignal } from "@preact/signals";
import { SILENT_MS } from "../../core/progress/carrying.ts";
import { type Ledger, lastHeard } from "../../core/progress/ledger.ts";
import type { PageEnvironment, Stop } from "../environment.ts";
import { followLedger } from "../statistics.ts";
import { follow } from "../stored.ts";
import { ACCOUNT, type Account, readAccount } from "./account.ts";
import { readStatus, type Status, statusKey } from "./status.ts";

export interface Device {
  readonly id: string;
  readonly name: string;
  readonly heard: number;
}

export interface Overview {
  readonly ownName: string;
  /** The others, the latest first. */
  readonly devices: readonly Device[];
  /** How many more have long been silent, and still count. */
  readonly silent: number;
  readonly browser: Status;
  readonly webdav: Status;
  readonly account?: Account;
}

const MOST_LISTED = 8;

function devicesOf(ledger: Ledger, now: number): Pick<Overview, "devices" | "silent"> {
  const others = Object.entries(ledger.progress.records)
    // A restored record is of an id that its device has left.
    .filter(([id, { epoch }]) => id !== ledger.device && epoch === 0)
    .map(([id, { name, heard }]) => ({ id, name, heard: Math.min(now, heard) }))
    .sort((one, other) => other.heard - one.heard);
  const devices = others.filter(({ id }) => now - lastHeard(ledger, id) <= SILENT_MS).slice(0, MOST_LISTED);
  return { devices, silent: others.length - devices.length };
}

/** All that the sync panel shows, live. Undefined until the store has answered. */
export function followOverview({ store, time }: PageEnvironment): {
  value: ReadonlySignal<Overview | undefined>;
  stop: Stop;
} {
  const ledger = followLedger(store);
  const browser = follow(store, statusKey("browser"), readStatus);
  const webdav = follow(store, statusKey("webdav"), readStatus);
  const account = follow(store, ACCOUNT, (stored) => ({ account: readAccount(stored) }));
  return {
    value: computed(() => {
      const known = ledger.value.value;
      if (!known || !browser.value.value || !webdav.value.value || !account.value.value) return undefined;
      return {
        ownName: known.progress.records[known.device]?.name ?? "",
        ...devicesOf(known, time.now()),
        browser: browser.value.value,
        webdav: webdav.value.value,
        ...account.value.value,
      };
    }),
    stop() {
      for (const followed of [ledger, browser, webdav, account]) followed.stop();
    },
  };
}
