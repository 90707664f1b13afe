import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ScreenProps } from "../app-game.ts";
import { activePack, startingLevel } from "../library.ts";
import { claimRun, launch } from "../play/launch.ts";
import { PlayScreen } from "../play/play-screen.tsx";
import { navigate, returnTo } from "../router.ts";

/** `#/GAME/play/ID` is one game, so a reload comes back to it. With no id it starts a new one, as shortcuts do. */
export function PlayRoute({ app, params: [id] }: ScreenProps): VNode | null {
  const run = useMemo(() => (id ? claimRun(app, id) : undefined), [app, id]);
  const title = `/${app.game.id}`;
  useLayoutEffect(() => {
    if (run) return;
    navigate(title, true);
    const pack = activePack(app);
    if (!id) launch(app, pack, startingLevel(app, pack), "arcade");
  }, [run]);
  return run ? <PlayScreen app={app} run={run} onLeave={() => returnTo(title)} /> : null;
}
