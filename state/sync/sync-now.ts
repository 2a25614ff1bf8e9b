import type { Environment } from "../environment.ts";
import { syncNow } from "./connect.ts";
import { readStatus, type Status, statusKey } from "./status.ts";

const LONGEST_WAIT_MS = 90_000;

/** Asks for a WebDAV exchange, and gives the status that it ends with. Undefined if none comes in time. */
export async function syncAndWait(env: Environment): Promise<Status | undefined> {
  const stops: (() => void)[] = [];
  try {
    return await new Promise((resolve, reject) => {
      stops.push(
        env.store.watch(
          (key, value) => key === statusKey("webdav") && resolve(value ? readStatus(value) : undefined),
        ),
        env.time.after(LONGEST_WAIT_MS, () => resolve(undefined)),
      );
      syncNow(env).catch(reject);
    });
  } finally {
    for (const stop of stops) stop();
  }
}
