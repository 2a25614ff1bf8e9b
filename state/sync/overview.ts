import { computed, type ReadonlySignal } from "@preact/signals";
import { type LocalProgress, lastHeard } from "../../core/progress/local-progress.ts";
import { SILENT_MS } from "../../core/progress/publish.ts";
import type { PageEnvironment, Stop } from "../environment.ts";
import { followProgress } from "../statistics.ts";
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

function devicesOf(local: LocalProgress, now: number): Pick<Overview, "devices" | "silent"> {
  const others = Object.entries(local.progress.records)
    // A restored record is of an id that its device has left.
    .filter(([id, { epoch }]) => id !== local.device && epoch === 0)
    .map(([id, { name, heard }]) => ({ id, name, heard: Math.min(now, heard) }))
    .sort((one, other) => other.heard - one.heard);
  const devices = others.filter(({ id }) => now - lastHeard(local, id) <= SILENT_MS).slice(0, MOST_LISTED);
  return { devices, silent: others.length - devices.length };
}

/** All that the sync panel shows, live. Undefined until the store has answered. */
export function followOverview({ store, time }: PageEnvironment): {
  value: ReadonlySignal<Overview | undefined>;
  stop: Stop;
} {
  const local = followProgress(store);
  const browser = follow(store, statusKey("browser"), readStatus);
  const webdav = follow(store, statusKey("webdav"), readStatus);
  const account = follow(store, ACCOUNT, (stored) => ({ account: readAccount(stored) }));
  return {
    value: computed(() => {
      const known = local.value.value;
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
      for (const followed of [local, browser, webdav, account]) followed.stop();
    },
  };
}
