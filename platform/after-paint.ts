import type { Store } from "../state/environment.ts";

/** A page in the background is never painted. */
const LATEST_MS = 300;

/** Settles once the page's first content is on the screen. */
export function firstPaint(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, document.hidden ? 0 : LATEST_MS);
    const observer = new PerformanceObserver((list) => {
      if (list.getEntriesByName("first-contentful-paint").length > 0) done();
    });
    function done(): void {
      clearTimeout(timer);
      observer.disconnect();
      resolve();
    }
    observer.observe({ type: "paint", buffered: true });
  });
}

/**
 * A store that neither reads nor watches before `ready`. The first paint comes from the cache, and the browser
 * would otherwise open its database meanwhile. Watching begins first, so no change is missed. Writes never wait.
 */
export const readingAfter = (ready: Promise<void>, store: Store): Store => ({
  ...store,
  read: (keys) => ready.then(() => store.read(keys)),
  watch(listener) {
    let stop: (() => void) | undefined;
    let isStopped = false;
    void ready.then(() => {
      if (!isStopped) stop = store.watch(listener);
    });
    return () => {
      isStopped = true;
      stop?.();
    };
  },
});
