import { mountApp } from "../../components/app/mount.tsx";
import { appServices } from "../../platform/app-services.ts";
import { localCache } from "../../platform/cache.ts";
import { pageStore } from "../../platform/page-store.ts";
import { keepOffline } from "./offline.ts";

// The site may share its origin with others, so its keys have prefixes. With no background script, the page keeps local progress.
const services = appServices(pageStore("dropsweeper:"), localCache("dropsweeper-cache:"), (env) => {
  import("../../state/local-progress.ts").then(
    ({ applyOutbox }) => applyOutbox(env),
    // The results wait in the outbox for the next visit.
    () => {},
  );
});
mountApp(services, "tab", "./");
keepOffline();
