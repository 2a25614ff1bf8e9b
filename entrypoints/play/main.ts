import { mountApp } from "../../components/app/mount.tsx";
import { appServices } from "../../platform/app-services.ts";
import { localCache } from "../../platform/cache.ts";
import { extensionStore } from "../../platform/extension-store.ts";
import { cachedNewTab, type Surface } from "../../state/app.ts";

// The popup and the new tab run this too. Each page names its surface, which its styles need before any script.
const surface = document.documentElement.dataset.surface as Surface;
const cache = localCache();
const newTab = (): Promise<typeof import("../../platform/extension-new-tab.ts")> =>
  import("../../platform/extension-new-tab.ts");

function start(): void {
  const services = {
    ...appServices(extensionStore, cache),
    webdav: () => import("../../platform/extension-webdav.ts"),
    newTab: import.meta.env.HAS_NEW_TAB ? newTab : undefined,
  };
  mountApp(services, surface, "play.html");
}

if (surface === "newtab" && !location.hash && cachedNewTab(cache) === "browser")
  newTab()
    .then(({ handBack }) => handBack())
    .then(start, start);
else start();
