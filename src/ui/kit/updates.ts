import { useLayoutEffect, useReducer } from "preact/hooks";

export interface Source {
  subscribe(listener: () => void): () => void;
}

/** Tells its subscribers that something has changed. */
export class Beacon implements Source {
  private readonly listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  signal(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Renders the component again whenever the source changes. */
export function useUpdates(source: Source): void {
  const [, update] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(() => update()), [source]);
}
