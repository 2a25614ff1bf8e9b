import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { dialogsText } from "../../locales/dialogs.ts";
import { syncText } from "../../locales/sync.ts";
import { resetProgress } from "../../state/sync/reset.ts";
import { useApp, useServices, useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import { useAttempt, useBackup } from "./hooks.ts";
import { StatusLine } from "./parts.tsx";

export function ResetPage(): VNode {
  const services = useServices();
  const { dialog } = useApp();
  const { reset: title, resetting: text } = useText(syncText);
  const { back } = useText(dialogsText);
  const saveBackup = useBackup();
  const [outcome, attempt] = useAttempt();
  const isDone = useSignal(false);

  async function erase(): Promise<string> {
    await resetProgress(services);
    isDone.value = true;
    return text.done;
  }
  function leave(): void {
    dialog.value = { name: "sync" };
  }

  return (
    <DialogPage title={title} back="sync">
      <div class="sync">
        {!isDone.value && <p>{text.warning}</p>}
        {!isDone.value && <p>{text.kept}</p>}
        <StatusLine outcome={outcome.value} />
        <div class="choices">
          {!isDone.value && (
            <button type="button" class="primary" onClick={() => attempt(saveBackup)}>
              {text.backup}
            </button>
          )}
          {/* One button throughout, so that the focus stays on it. The double click that led here cannot press it. */}
          <button
            type="button"
            class={isDone.value ? undefined : "grave"}
            onClick={({ detail }) => detail < 2 && (isDone.value ? leave() : attempt(erase))}
          >
            {isDone.value ? back : text.erase}
          </button>
          {!isDone.value && (
            <button type="button" class="plain" onClick={leave}>
              {text.cancel}
            </button>
          )}
        </div>
      </div>
    </DialogPage>
  );
}
