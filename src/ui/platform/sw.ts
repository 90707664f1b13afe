/** Keeps one whole version of the app in a cache of its own, and serves it from there. */
import { hashText } from "../../formats/hash.ts";
import type { WorkerOrder } from "./install.ts";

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
  /** Filled in by the build. A file has no revision if its name holds a hash. */
  readonly __WB_MANIFEST: readonly { url: string; revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(type: Type, listener: (event: WorkerEvents[Type]) => void): void;
};

const FILES = self.__WB_MANIFEST;
const { registration, clients } = self;
const HOME = registration.scope;
const PAGE = "index.html";

/** Caches belong to the whole site, which may hold other apps, and other copies of this one. */
const CACHE_PREFIX = `gold-runner ${HOME} `;
const cacheName = CACHE_PREFIX + hashText(JSON.stringify(FILES));

/** `addAll` stores every file or none. The page is fetched as `./`, since some hosts redirect its name there. */
async function precache(): Promise<void> {
  const requests = FILES.map(
    ({ url, revision }) => new Request(url === PAGE ? HOME : url, { cache: revision ? "reload" : "default" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== cacheName);
}

/** A tab that still runs an older version finds its files in that version's cache. */
async function answer(request: Request): Promise<Response> {
  const [address] = request.url.split(/[?#]/);
  const key = address === HOME + PAGE ? HOME : address;
  for (const name of [cacheName, ...(await otherVersions())]) {
    const response = await caches.match(key, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

/** Other versions' files go once no tab can need them, unless a newer version is on its way. */
async function dropOtherVersions(): Promise<void> {
  const [others, tabs] = await Promise.all([otherVersions(), clients.matchAll()]);
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => event.waitUntil(precache()));

// Without a claim the first visit is uncontrolled, and going offline then would break the solver.
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "take-over" ? self.skipWaiting() : dropOtherVersions()),
);

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
