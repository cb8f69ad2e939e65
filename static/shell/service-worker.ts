// Keeps one whole release for use offline. Assets are named by their content, so
// a page only ever asks for its own, and two releases cannot mix.

// The DOM's types lack these, and cannot be loaded together with a worker's.
interface WaitingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

// On a bad connection, the kept page is better than waiting for a newer one.
const PATIENCE_MS = 1500;

const home = registration.scope;
const family = `dxplay ${home} `;
const cacheName = family + RELEASE.id;

async function install(): Promise<void> {
  const page = await fetch(home, { cache: "no-cache" });
  // A host that is in mid-deployment may still have the last page.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE.entry))
    throw new Error("the page is of another release");
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.assets.map((name) => `${home}assets/${name}`));
  await cache.put(home, page);
  await skipWaiting();
}

async function activate(): Promise<void> {
  // The release before stays, for a tab that is still open on it and has to restart Go.
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function page(request: Request): Promise<Response> {
  const kept = await caches.match(home, { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((response) => (response.status < 500 ? response : kept));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

async function asset(request: Request, name: string): Promise<Response> {
  return (await caches.match(`${home}assets/${name}`, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => (event as WaitingEvent).waitUntil(install()));
addEventListener("activate", (event) => (event as WaitingEvent).waitUntil(activate()));
addEventListener("fetch", (fetching) => {
  const event = fetching as FetchEvent;
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const path = request.url.slice(home.length).replace(/[?#].*/, "");
  const name = /^(?:s\/)?assets\/([^/]+)$/.exec(path)?.[1];
  if (name) event.respondWith(asset(request, name));
  else if (request.mode === "navigate" && /^(index\.html|s\/(?!notices\.txt$)[^/]+)?$/.test(path))
    event.respondWith(page(request));
});

export {};
