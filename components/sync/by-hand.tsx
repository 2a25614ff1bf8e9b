import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { syncText } from "../../locales/sync.ts";
import { makeCode } from "../../state/sync/transfer.ts";
import { useText } from "../context.ts";
import { Said, TabStep } from "./parts.tsx";
import { useAttempt, useBackup, useEnvironment } from "./use-courier.ts";

export function ByHand(): VNode {
  const env = useEnvironment();
  const text = useText(syncText);
  const saveBackup = useBackup();
  const [outcome, attempt] = useAttempt();
  const code = useSignal("");

  async function copyCode(): Promise<string> {
    code.value = await makeCode(env);
    try {
      await navigator.clipboard.writeText(code.value);
      return text.copied;
    } catch {
      return text.copyIt;
    }
  }

  return (
    <>
      <div class="choices">
        <TabStep onClick={() => attempt(saveBackup)}>{text.saveBackup}</TabStep>
        <button type="button" onClick={() => attempt(copyCode)}>
          {text.copyCode}
        </button>
        <TabStep dialog="sync-import">{text.import}</TabStep>
      </div>
      <Said outcome={outcome.value} />
      {code.value && (
        <textarea
          class="code"
          readOnly
          rows={3}
          aria-label={text.code}
          value={code.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
