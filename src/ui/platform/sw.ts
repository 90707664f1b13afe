/** Keeps one whole version of the app in a cache of its own, and serves it from there. */
import { hashText } from "../../formats/hash.ts";
import type { WorkerOrder } from "./offline.ts";
import { type BuiltFile, fetchFile, fetchPage, PAGE } from "./sw-download.ts";

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { data: WorkerOrder };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

/** The part of a service worker's scope that is needed. TypeScript's own types for it clash with the DOM's. */
declare const self: {
  /** Filled in by the build. */
  readonly __WB_MANIFEST: readonly BuiltFile[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(type: Type, listener: (event: WorkerEvents[Type]) => void): void;
};

const FILES = self.__WB_MANIFEST;
const { registration, clients } = self;
const HOME = registration.scope;

/** Caches belong to the whole site, which may hold other apps, and other copies of this one. */
const CACHE_PREFIX = `gold-runner ${HOME} `;
const cacheName = CACHE_PREFIX + hashText(JSON.stringify(FILES));

/** The page goes in last, so a cache that has it is whole. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(cacheName);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = FILES.filter(({ url }) => url !== PAGE && !stored.has(new URL(url, HOME).href));
  const page = stored.has(HOME) ? undefined : await fetchPage(FILES);
  await Promise.all(missing.map(async (file) => cache.put(file.url, await fetchFile(file))));
  if (page) await cache.put(HOME, page);
}

async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== cacheName);
}

/** A tab that still runs an older version finds its files in that version's cache. */
async function findStored(request: Request): Promise<Response | undefined> {
  const [address] = request.url.split(/[?#]/);
  const key = address === HOME + PAGE ? HOME : address;
  for (const name of [cacheName, ...(await otherVersions())]) {
    const response = await caches.match(key, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
}

/** Safari's caches can fail, which is no reason to fail a player who is online. */
async function answer(request: Request): Promise<Response> {
  return (await findStored(request).catch(() => undefined)) ?? fetch(request);
}

/** Other versions' files go once no tab can need them, unless a newer version is on its way. */
async function dropOtherVersions(): Promise<void> {
  const [others, tabs] = await Promise.all([otherVersions(), clients.matchAll()]);
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** Another app on the same site may have deleted our cache. If it cannot be filled now, the next visit tries again. */
async function tidyUp(): Promise<void> {
  await fillCache();
  await dropOtherVersions();
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));

// Without a claim the first visit is uncontrolled, and going offline then would break whatever is not loaded yet.
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "take-over" ? self.skipWaiting() : tidyUp().catch(() => {})),
);

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
