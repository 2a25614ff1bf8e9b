import { type Signal, useSignal } from "@preact/signals";
import { formatDay } from "../../core/iso-date.ts";
import { TransferFault } from "../../core/progress/transfer.ts";
import { syncText } from "../../locales/sync.ts";
import { syncFaultText } from "../../locales/sync-faults.ts";
import type { Environment } from "../../state/environment.ts";
import { NewerProgressError } from "../../state/local-progress.ts";
import type { Services } from "../../state/services.ts";
import { makeBackup } from "../../state/sync/transfer.ts";
import { useServices, useText } from "../context.ts";

/** An extension's background script has named the device long before; only the site needs a name from here. */
export const useEnvironment = (): Services & Environment => ({
  ...useServices(),
  deviceName: useText(syncText).siteName,
});

export interface Outcome {
  readonly text: string;
  readonly isFault?: boolean;
}

/** Runs what a button asks for, and holds what there is to say about it. */
export function useAttempt(): [Signal<Outcome | undefined>, (work: () => Promise<unknown>) => Promise<void>] {
  const outcome = useSignal<Outcome>();
  const { causes, refusals } = useText(syncFaultText);
  const { unchanged } = useText(syncText).importing;
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    outcome.value = undefined;
    try {
      const said = await work();
      if (typeof said === "string") outcome.value = { text: said };
    } catch (error) {
      const cause = error instanceof NewerProgressError ? causes.newer : causes.storage;
      const text = error instanceof TransferFault ? `${refusals[error.reason]} ${unchanged}` : cause;
      outcome.value = { text, isFault: true };
    }
  }
  return [outcome, attempt];
}

/** Hands a backup to the browser's downloads, and gives the words for that. */
export function useBackup(): () => Promise<string> {
  const env = useEnvironment();
  const text = useText(syncText);
  return async () => {
    const backup = await makeBackup(env);
    const href = URL.createObjectURL(new Blob([backup.text], { type: "application/json" }));
    const download = `dropsweeper-${formatDay(env.time.today())}.json`;
    Object.assign(document.createElement("a"), { href, download }).click();
    env.time.after(60_000, () => URL.revokeObjectURL(href));
    return backup.leftOut > 0 ? `${text.saved} ${text.leftOut(backup.leftOut)}` : text.saved;
  };
}
