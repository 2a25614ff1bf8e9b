import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { QUOTA_BYTES } from "../../core/progress/sync-items.ts";
import { syncText } from "../../locales/sync.ts";
import { syncFaultText } from "../../locales/sync-faults.ts";
import { disconnect, type WebdavAccess } from "../../state/sync/connect.ts";
import type { Overview } from "../../state/sync/overview.ts";
import type { Status } from "../../state/sync/status.ts";
import { syncAndWait } from "../../state/sync/sync-now.ts";
import { useServices, useText } from "../context.ts";
import { useAttempt, useEnvironment } from "./hooks.ts";
import { StatusLine, TabButton, useAgo } from "./parts.tsx";

function SyncProblems({ status: { failure, damaged, newer } }: { status: Status }): VNode {
  const { language } = useServices();
  const text = useText(syncText);
  const { causes } = useText(syncFaultText);
  const clock = new Intl.DateTimeFormat(language.value, { timeStyle: "short" });
  const needsPlayer = failure?.cause === "permission" || failure?.cause === "unencrypted";
  const problems = [
    failure && causes[failure.cause],
    failure && (needsPlayer ? text.paused : text.retry(clock.format(failure.retryAt))),
    damaged && text.damaged(damaged),
    newer && text.newer(newer),
  ];
  return <StatusLine outcome={{ text: problems.filter(Boolean).join(" "), isFault: true }} />;
}

export function BrowserSyncSection({ status }: { status: Status }): VNode {
  const text = useText(syncText);
  const ago = useAgo();
  const { at, bytes = 0 } = status;
  const used = text.used((bytes / 1024).toFixed(1), String(QUOTA_BYTES / 1024));
  return (
    <>
      <h3>{text.browser}</h3>
      <p>{at ? text.handed(ago(at)) : text.notHanded}</p>
      <SyncProblems status={status} />
      <p class="quota">
        <meter value={bytes} max={QUOTA_BYTES} aria-label={text.quota} aria-valuetext={used} />
        <small>{used}</small>
      </p>
      <details>
        <summary>{text.limitsTitle}</summary>
        <ul>
          {text.limits.map((limit) => (
            <li key={limit}>{limit}</li>
          ))}
        </ul>
      </details>
    </>
  );
}

export function WebdavSection({ overview, access }: { overview: Overview; access: WebdavAccess }): VNode {
  const env = useEnvironment();
  const text = useText(syncText);
  const ago = useAgo();
  const [outcome, attempt] = useAttempt();
  const { account, webdav } = overview;
  const isBusy = useSignal(false);
  async function syncAtOnce(): Promise<string | undefined> {
    isBusy.value = true;
    try {
      const status = await syncAndWait(env);
      // A failure is worded above.
      return status ? (status.failure ? undefined : text.synced) : text.noAnswer;
    } finally {
      isBusy.value = false;
    }
  }
  const host = account && new URL(account.url).host;
  return (
    <>
      <h3>{text.webdav}</h3>
      <p>{!host ? text.webdavAbout : webdav.at ? text.reached(host, ago(webdav.at)) : host}</p>
      {account && <SyncProblems status={webdav} />}
      <div class="choices">
        {account && webdav.failure?.cause === "permission" && (
          <TabButton
            onClick={() => attempt(async () => (await access.askForHost(account.url)) && syncAtOnce())}
          >
            {text.allow}
          </TabButton>
        )}
        {account && (
          <button type="button" aria-busy={isBusy.value} onClick={() => isBusy.value || attempt(syncAtOnce)}>
            {isBusy.value ? text.syncing : text.syncNow}
          </button>
        )}
        <TabButton dialog="sync-webdav">{account ? text.change : text.setUp}</TabButton>
        {account && (
          <button type="button" onClick={() => attempt(() => disconnect(env.store, access))}>
            {text.disconnect}
          </button>
        )}
      </div>
      <StatusLine outcome={isBusy.value ? { text: text.syncing } : outcome.value} />
    </>
  );
}
