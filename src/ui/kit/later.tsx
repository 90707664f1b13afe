import type { FunctionComponent, VNode } from "preact";
import { useLoaded } from "./loaded.ts";

export const NOT_LOADED = "This part of the game could not be loaded. Go online and reload.";

/** Waits for a part of the app that is not in the first download, and for the styles that such parts share. */
export const withMenuStyles = async <Part,>(part: Promise<Part>): Promise<Part> =>
  (await Promise.all([part, import("../styles/menus.css")]))[0];

export interface Later<Props> {
  (props: Props): VNode | null;
  /** Fetches it now, so that it shows at once when it is wanted, even if the network has gone by then. */
  preload(): Promise<void>;
}

/** A view whose code is fetched when it is first shown. One that can be done without has no `excuse`. */
export function later<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  excuse: string | null = NOT_LOADED,
): Later<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  const fetchView = async (): Promise<void> => {
    Loaded ??= await withMenuStyles(load());
  };
  const View = (props: Props): VNode | null => {
    const { error } = useLoaded(load, fetchView);
    return Loaded ? <Loaded {...props} /> : error && excuse ? <p role="alert">{excuse}</p> : null;
  };
  return Object.assign(View, { preload: () => fetchView().catch(() => {}) });
}
