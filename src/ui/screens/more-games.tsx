import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { defaultStart, type Level } from "../../engine/game.ts";
import type { AppGame } from "../app-game.ts";
import { MORE_GAMES } from "../games.ts";
import { useLoaded } from "../kit/loaded.ts";
import { Page } from "../kit/page.tsx";
import { holdingsOf } from "../saved.ts";
import { WholeMap } from "./whole-map.tsx";

function GameCard({ app }: { app: AppGame }): VNode {
  const { shelf, progress } = holdingsOf(app);
  const { places } = shelf.builtIn;
  const world = useMemo(
    () => app.rules.game.createWorld(places[0].level as Level, defaultStart(app.rules.game)),
    [app],
  );
  return (
    <a class="button game-card" href={`#/${app.id}`}>
      <WholeMap look={app.look} world={world} levelIndex={0} />
      <span>
        <strong>{app.rules.title}</strong>
        <small>{app.look.tagline}</small>
        <small class="dim">
          Won: {progress.countWon(shelf.builtIn)} of {places.length}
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
        <GameCard key={app.id} app={app} />
      ))}
      {error && <p role="alert">The games could not be loaded. Go online and reload.</p>}
    </Page>
  );
}
