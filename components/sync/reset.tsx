import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { doorText } from "../../locales/door.ts";
import { syncText } from "../../locales/sync.ts";
import { resetProgress } from "../../state/sync/transfer.ts";
import { useShell } from "../app/context.ts";
import { useHost, useText } from "../context.ts";
import { Sheet } from "../door/sheet.tsx";
import { Said } from "./parts.tsx";
import { useAttempt, useBackup } from "./use-courier.ts";

export function ResetPage(): VNode {
  const host = useHost();
  const { panel } = useShell();
  const { reset: title, resetting: text } = useText(syncText);
  const { back } = useText(doorText);
  const saveBackup = useBackup();
  const [outcome, attempt] = useAttempt();
  const isDone = useSignal(false);

  async function erase(): Promise<string> {
    await resetProgress(host);
    isDone.value = true;
    return text.done;
  }
  function leave(): void {
    panel.value = { name: "sync" };
  }

  return (
    <Sheet title={title} back="sync">
      <div class="sync">
        {!isDone.value && <p>{text.warning}</p>}
        {!isDone.value && <p>{text.kept}</p>}
        <Said outcome={outcome.value} />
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
    </Sheet>
  );
}
