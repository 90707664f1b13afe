/** Installing the app, and moving on to a new version of it. */
import { registerSW } from "virtual:pwa-register";
import { Beacon } from "../kit/updates.ts";
import { store } from "../saved.ts";

const UPDATE_CHECK_MS = 60 * 60 * 1000;

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installChanged = new Beacon();
let installPrompt: InstallPrompt | undefined;
let acceptUpdate: (() => Promise<void>) | undefined;

/** `prompt` where the browser can ask for us, and `manual` on iOS, where the player must use the share sheet. */
export function installOffer(): "prompt" | "manual" | undefined {
  if (installPrompt) return "prompt";
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0 ? "manual" : undefined;
}

export function install(): void {
  installPrompt?.prompt();
  installPrompt = undefined;
  installChanged.signal();
}

export function listenForInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event as InstallPrompt;
    installChanged.signal();
  });
}

export const updateOffer = (): (() => Promise<void>) | undefined => acceptUpdate;

/** Only the tab that accepts an update reloads. Others keep their offer, and play on with the code they have. */
export function goOffline(): void {
  let registration: ServiceWorkerRegistration | undefined;
  const offer = (): void => {
    acceptUpdate = async () => {
      await store.flush();
      if (!registration?.waiting) return location.reload();
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      await activateWaiting();
    };
    installChanged.signal();
  };
  const activateWaiting = registerSW({
    immediate: true,
    onNeedRefresh: offer,
    onNeedReload: offer,
    onRegisteredSW(_, registered) {
      registration = registered;
      // An installed app can stay open for weeks. Offline, the check simply fails.
      const check = (): unknown => !document.hidden && navigator.onLine && registered?.update().catch(() => {});
      document.addEventListener("visibilitychange", check);
      setInterval(check, UPDATE_CHECK_MS);
    },
  });
}
