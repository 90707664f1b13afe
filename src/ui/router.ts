/** Hash routes, which work from any sub-path of any static host. */
import { useLayoutEffect } from "preact/hooks";
import { Beacon } from "../engine/beacon.ts";

export const routeChanged = new Beacon();
addEventListener("hashchange", () => routeChanged.signal());

/** The parts of `#/runner/watch/3`. */
export const currentRoute = (): string[] => location.hash.split("/").slice(1);

/** `replace` leaves no step in the history, for a screen that Back should skip. */
export function navigate(path: string, replace = false): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** The Navigation API. Older browsers have none. */
const trail: Navigation | undefined = globalThis.navigation;

let homePath = "/";

/** Names the screen that an address with no route shows. */
export function setHomePath(path: string): void {
  homePath = path;
}

const screenAt = (path = ""): string => (path.length > 1 ? path : homePath);

/** Leaves for an outer screen by unwinding the history, so that the browser's Back never leads in again. */
export function returnTo(path: string): void {
  const earlier = trail
    ?.entries()
    .slice(0, trail.currentEntry?.index)
    .findLast(({ url, sameDocument }) => sameDocument && screenAt(url?.split("#")[1]) === screenAt(path));
  // A traversal fails only when another navigation overtakes it.
  if (earlier) trail?.traverseTo(earlier.key).committed?.catch(() => {});
  else navigate(path, true);
}

/** While a screen with no address of its own is open, the browser's Back closes it and goes no further. */
export function useBackToClose(isOpen: boolean, close: () => void): void {
  useLayoutEffect(() => {
    if (!isOpen) return;
    const onNavigate = (event: NavigateEvent): void => {
      if (event.navigationType !== "traverse" || !event.cancelable) return;
      event.preventDefault();
      close();
    };
    trail?.addEventListener("navigate", onNavigate);
    return () => trail?.removeEventListener("navigate", onNavigate);
  }, [isOpen]);
}
