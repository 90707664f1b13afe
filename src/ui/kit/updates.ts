import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Beacon } from "../../engine/beacon.ts";

/** Renders the component again whenever the source changes. */
export function useUpdates(source: Pick<Beacon, "subscribe">): void {
  const [, update] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(() => update()), [source]);
}
