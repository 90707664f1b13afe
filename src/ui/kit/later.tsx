import type { FunctionComponent, VNode } from "preact";
import { useLoaded } from "./loaded.ts";

export const NOT_LOADED = "This part of the game could not be loaded. Go online and reload.";

/** Waits for a part of the app that is not in the first download, and for the styles that such parts share. */
export const withMenuStyles = async <Part,>(part: Promise<Part>): Promise<Part> =>
  (await Promise.all([part, import("../styles/menus.css")]))[0];

export interface Later<Props> {
  (props: Props): VNode | null;
  /** Fetches it now, so that it shows at once when it is wanted, even if the network has gone by then. */
  preload(): void;
}

/** A view whose code is fetched when it is first shown. */
export function later<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Later<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  const fetchView = async (): Promise<void> => {
    Loaded ??= await withMenuStyles(load());
  };
  const View = (props: Props): VNode | null => {
    const { error } = useLoaded(load, fetchView);
    return Loaded ? <Loaded {...props} /> : error ? <p role="alert">{NOT_LOADED}</p> : null;
  };
  return Object.assign(View, { preload: () => void fetchView().catch(() => {}) });
}
