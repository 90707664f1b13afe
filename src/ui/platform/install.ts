/** The offers to install the app, and to update it. */
import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The worker that served this page, and so is of the same version. */
export const firstController = navigator.serviceWorker?.controller;
const installPrompt = signal<InstallPrompt>();
/** While a new version waits, what accepts it. */
export const updateOffer = signal<() => Promise<void>>();

/** `prompt` where the browser can ask for us, and `manual` on iOS, where the player must use the share sheet. */
export function installOffer(): "prompt" | "manual" | undefined {
  if (installPrompt.value) return "prompt";
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0 ? "manual" : undefined;
}

export function install(): void {
  installPrompt.value?.prompt();
  installPrompt.value = undefined;
}

export function listenForInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
}
