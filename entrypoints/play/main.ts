import { mountApp } from "../../components/app/mount.tsx";
import { appServices } from "../../platform/app-services.ts";
import { localCache } from "../../platform/cache.ts";
import { extensionStore } from "../../platform/extension-store.ts";
import type { Surface } from "../../state/app.ts";

// The popup and the new tab run this too. Each page names its surface, which its styles need before any script.
mountApp(
  {
    ...appServices(extensionStore, localCache()),
    webdav: () => import("../../platform/extension-webdav.ts"),
  },
  document.documentElement.dataset.surface as Surface,
  "play.html",
);
