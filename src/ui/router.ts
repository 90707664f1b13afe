/** Hash routes, which work from any sub-path of any static host. */
import { Beacon } from "./kit/updates.ts";

export const routeChanged = new Beacon();
addEventListener("hashchange", () => routeChanged.signal());

/** The parts of `#/runner/watch/3`. */
export const currentRoute = (): string[] => location.hash.split("/").slice(1);

/** `replace` leaves no step in the history, for a screen that Back should skip. */
export function navigate(path: string, replace = false): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}
