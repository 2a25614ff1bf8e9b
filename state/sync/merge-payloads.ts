import { isHandOverSlot, receiveUnfinished, withOwnUnfinished } from "../../core/progress/hand-over.ts";
import { type LocalProgress, ownRecord, withHeardNow } from "../../core/progress/local-progress.ts";
import type { SyncPayload } from "../../core/progress/reading.ts";
import { receive } from "../../core/progress/receive.ts";
import type { Environment } from "../environment.ts";
import { readSaves, slotsIn } from "../local-progress.ts";

/** Merges payloads from any transport into local progress, and brings this device's unfinished games up to date. */
export async function mergePayloads(
  env: Environment,
  before: LocalProgress,
  payloads: readonly SyncPayload[],
): Promise<LocalProgress> {
  const { store, time } = env;
  const now = time.now();
  let local = receive(
    before,
    payloads.map(({ progress }) => progress),
    env.newId(),
    now,
  );
  local = payloads.reduce((sum, { shelves }) => receiveUnfinished(sum, shelves, now), local);
  if (!ownRecord(local).name) local = withHeardNow(local, now, env.deviceName);
  return withOwnUnfinished(
    local,
    await readSaves(store, slotsIn(await store.keys()).filter(isHandOverSlot)),
    now,
  );
}
