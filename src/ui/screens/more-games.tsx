import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { defaultStart, type Level } from "../../engine/game.ts";
import type { AppGame } from "../app-game.ts";
import { MORE_GAMES } from "../games.ts";
import { useLoaded } from "../kit/loaded.ts";
import { Page } from "../kit/page.tsx";
import { BUILT_IN, builtInPack, progressIn } from "../library.ts";
import { WholeMap } from "../play/whole-map.tsx";

function GameCard({ app }: { app: AppGame }): VNode {
  const pack = builtInPack(app);
  const world = useMemo(() => app.game.createWorld(pack.levelAt(0) as Level, defaultStart(app.game)), [app]);
  return (
    <a class="button game-card" href={`#/${app.game.id}`}>
      <WholeMap app={app} world={world} levelIndex={0} />
      <span>
        <strong>{app.title}</strong>
        <small>{app.tagline}</small>
        <small class="dim">
          Highest won: {Math.min(progressIn(app, BUILT_IN).highest, pack.length)} of {pack.length}
        </small>
      </span>
    </a>
  );
}

export function MoreGames(): VNode {
  const { value: games, error } = useLoaded("games", () =>
    Promise.all(Object.values(MORE_GAMES).map((load) => load())),
  );
  return (
    <Page title="More games" back="/">
      {games?.map((app) => (
        <GameCard key={app.game.id} app={app} />
      ))}
      {error && <p role="alert">The games could not be loaded. Go online and reload.</p>}
    </Page>
  );
}
