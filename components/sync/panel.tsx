import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { doorText } from "../../locales/door.ts";
import { syncText } from "../../locales/sync.ts";
import type { WebdavAccess } from "../../state/sync/connect.ts";
import { followOverview } from "../../state/sync/overview.ts";
import { useShell } from "../app/context.ts";
import { useHost, useText } from "../context.ts";
import { Sheet } from "../door/sheet.tsx";
import { ByHand } from "./by-hand.tsx";
import { Devices } from "./devices.tsx";
import { ImportPage } from "./import.tsx";
import { TabStep } from "./parts.tsx";
import { ResetPage } from "./reset.tsx";
import { BrowserRoad, WebdavRoad } from "./roads.tsx";
import "./sync.css";
import { WebdavPage } from "./webdav.tsx";

/** The sync panel and its inner pages. The site has neither browser sync nor WebDAV. */
export function SyncPanel({ subject }: { subject?: unknown }): VNode | null {
  const host = useHost();
  const page = useShell().panel.value?.name;
  const text = useText(syncText);
  const title = useText(doorText).items.sync;
  const followed = useMemo(() => followOverview(host), [host]);
  const access = useSignal<WebdavAccess>();
  useEffect(() => followed.stop, [followed]);
  useEffect(() => {
    void host.webdav?.().then((loaded) => {
      access.value = loaded;
    });
  }, [host, access]);

  const overview = followed.value.value;
  if (!overview || (host.webdav && !access.value)) return null;
  if (page === "sync-import")
    return <ImportPage given={subject instanceof Uint8Array ? subject : undefined} />;
  if (page === "sync-reset") return <ResetPage />;
  if (page === "sync-webdav" && access.value)
    return <WebdavPage access={access.value} known={overview.account} />;
  return (
    <Sheet title={title} back="more">
      <div class="sync">
        <Devices overview={overview} />
        {access.value && <BrowserRoad status={overview.browser} />}
        {access.value && <WebdavRoad overview={overview} access={access.value} />}
        <h3>{text.byHand}</h3>
        {!access.value && <p>{text.onSite}</p>}
        <ByHand />
        <footer>
          <TabStep panel="sync-reset" isPlain>
            {text.reset}
          </TabStep>
        </footer>
      </div>
    </Sheet>
  );
}
