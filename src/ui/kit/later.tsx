import type { FunctionComponent, VNode } from "preact";
import { useLoaded } from "./loaded.ts";

export const NOT_LOADED = "This part of the game could not be loaded. Go online and reload.";

/** A view whose code is fetched when it is first shown. */
export function later<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): (props: Props) => VNode | null {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props): VNode | null => {
    const { error } = useLoaded(load, async () => {
      Loaded = await load();
    });
    return Loaded ? <Loaded {...props} /> : error ? <p role="alert">{NOT_LOADED}</p> : null;
  };
}
