async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const { waiting } = await serviceWorker.register("service-worker.js");
  if (!waiting || !serviceWorker.controller || navigator.userActivation?.hasBeenActive) return;
  // A release that an earlier visit fetched takes over now, before play begins.
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

/** Keeps the whole site for use offline. Plain http and blocked storage allow none of that, and lose nothing else. */
export function keepOffline(): void {
  addEventListener("load", () => register().catch(() => {}));
}
