// Each release is kept whole, in a cache of its own. A page loads its later parts long after it opened,
// so a new release never takes over while another page of the old one is open.

declare const RELEASE: { readonly files: string[]; readonly digest: string };

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript's own types for a service worker cannot be loaded beside the DOM's. */
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Copies of the site under other paths of this origin have caches too. */
const FAMILY = `dropsweeper ${scope} `;
const CACHE = FAMILY + RELEASE.digest;

async function fetchRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    RELEASE.files.map(async (file) => {
      const response = await fetch(scope + file, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${file} could not be fetched: ${response.status}.`);
      // Some hosts redirect page.html to page, and a navigation refuses a response that was redirected.
      await cache.put(scope + file, new Response(response.body, response));
    }),
  );
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function takeOverIfAlone(): Promise<void> {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const file = RELEASE.files.find((name) => name === path || name === `${path}.html`);
  if (!file) return;
  event.respondWith(
    caches
      .match(scope + file, { cacheName: CACHE, ignoreVary: true })
      .then((kept) => kept ?? fetch(event.request)),
  );
});

export {};
