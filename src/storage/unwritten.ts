/**
 * A page that is closed or reloaded cannot wait for IndexedDB. So while it is going, changes that are not yet written
 * are also left in `localStorage`, which is synchronous, and the next page to open takes them in.
 */
import { keyOf, kindOf, seal, unseal } from "./envelope.ts";
import { type Kind, newId } from "./records.ts";
import type { Store } from "./store.ts";

const PREFIX = "gold-runner/unwritten/";

/** This is only a second chance, so where it is denied, full or damaged there is nothing more to do. */
function ifPossible(action: () => void): void {
  try {
    action();
  } catch {}
}

export function takeInUnwritten(store: Store): void {
  ifPossible(() => {
    for (const note of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      for (const [key, stored] of JSON.parse(localStorage[note]) as [string, unknown][]) {
        const [kind, opened] = [kindOf(key), unseal(key, stored)];
        if (kind && "data" in opened) store.merge(kind, key.slice(keyOf(kind, "").length), opened.data);
      }
      localStorage.removeItem(note);
    }
  });
}

export function guardUnwritten(store: Store): void {
  const note = PREFIX + newId();
  let leaving = false;
  let noted = false;
  const update = (): void => {
    const records = leaving || document.hidden ? store.unwritten() : [];
    const sealed = records.map(([key, data]) => [key, seal(kindOf(key) as Kind<unknown>, data)]);
    if (sealed.length > 0) ifPossible(() => localStorage.setItem(note, JSON.stringify(sealed)));
    else if (noted) ifPossible(() => localStorage.removeItem(note));
    noted = sealed.length > 0;
  };
  for (const type of ["pagehide", "pageshow"]) {
    addEventListener(type, () => {
      leaving = type === "pagehide";
      update();
    });
  }
  document.addEventListener("visibilitychange", update);
  store.subscribe(update);
}
