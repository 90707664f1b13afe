import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ScreenProps } from "../app-game.ts";
import { launch } from "../play/launch.tsx";
import { OpenGame } from "../play/open-game.tsx";
import { navigate } from "../router.ts";
import { holdingsOf, lobby } from "../saved.ts";

/** `#/GAME/play/ID` is one game, so a reload comes back to it. With no id it starts a new one, as shortcuts do. */
export function PlayRoute({ app, params: [id] }: ScreenProps): VNode | null {
  useLayoutEffect(() => {
    if (id) return;
    navigate(`/${app.id}`, true);
    const { progress } = holdingsOf(app);
    launch(app, { mode: "arcade", pack: progress.packOnOffer, index: progress.startingLevel(progress.packOnOffer) });
  }, [id]);
  return id ? <OpenGame app={app} open={(options) => lobby.open(app.rules, id, options)} /> : null;
}
