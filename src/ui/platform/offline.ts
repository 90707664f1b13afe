/** Storing the app for use offline, and moving on to a new version of it. */
import { store } from "../saved.ts";
import { firstController, updateOffer } from "./install.ts";

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** What a page can tell the service worker. */
export type WorkerOrder = "take-over" | "tidy-up";

const order = (worker: ServiceWorker | null, message: WorkerOrder): void => worker?.postMessage(message);

/** Only the tab that accepts an update reloads. Others keep their offer, and play on with the code they have. */
function offerUpdate(registration: ServiceWorkerRegistration): void {
  updateOffer.value = async () => {
    await store.flush();
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => location.reload());
    order(waiting, "take-over");
  };
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const watch = (): void => {
    const worker = registration.installing;
    const isUpdate = registration.active !== null;
    worker?.addEventListener("statechange", () => {
      if (isUpdate && worker.state === "installed") offerUpdate(registration);
    });
  };
  watch();
  registration.addEventListener("updatefound", watch);
  if (registration.waiting && registration.active) offerUpdate(registration);

  // An installed app can stay open for weeks. Offline, the check simply fails.
  const check = (): unknown => !document.hidden && navigator.onLine && registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  setInterval(check, UPDATE_CHECK_MS);
}

/** Over plain HTTP there are no service workers, and a browser may refuse one. The game then plays online only. */
export function goOffline(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers || import.meta.env.DEV) return;
  if (firstController === workers.controller) order(firstController, "tidy-up");
  workers.register("sw.js").then(
    (registration: ServiceWorkerRegistration | undefined) => {
      // Some blockers refuse by answering with nothing.
      if (!registration) return;
      // Another tab accepted an update while this one was loading.
      if (firstController && firstController !== workers.controller) offerUpdate(registration);
      watchForUpdates(registration);
    },
    () => {},
  );
}
