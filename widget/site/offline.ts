/**
 * A service worker cannot answer for its folder's path without the last slash. Hosts redirect that path for
 * good, so asking for it once leaves the redirect in the browser's own cache, where it works offline.
 */
function cacheRedirect(scope: string): void {
  if (new URL(scope).pathname !== "/") fetch(scope.slice(0, -1)).catch(() => {});
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const isFirstVisit = !serviceWorker.controller;
  const { waiting, scope } = await serviceWorker.register("service-worker.js");
  if (isFirstVisit) cacheRedirect(scope);
  if (!waiting || !serviceWorker.controller || navigator.userActivation?.hasBeenActive) return;
  // A release that an earlier visit fetched takes over now, before play begins.
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

/** Keeps the whole site for use offline. Plain http and blocked storage allow none of that, and lose nothing else. */
export function keepOffline(): void {
  addEventListener("load", () => register().catch(() => {}));
}
