import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { syncText } from "../../locales/sync.ts";
import { makeCode } from "../../state/sync/transfer.ts";
import { useText } from "../context.ts";
import { useAttempt, useBackup, useEnvironment } from "./hooks.ts";
import { StatusLine, TabButton } from "./parts.tsx";

export function ManualTransfer(): VNode {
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
        <TabButton onClick={() => attempt(saveBackup)}>{text.saveBackup}</TabButton>
        <button type="button" onClick={() => attempt(copyCode)}>
          {text.copyCode}
        </button>
        <TabButton dialog="sync-import">{text.import}</TabButton>
      </div>
      <StatusLine outcome={outcome.value} />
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
