/** All that is one step from the title: the headline game's other ways to play, and the other games. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { defaultStart, type Level } from "../../engine/game.ts";
import { ENDLESS, type Pack } from "../../library/pack.ts";
import type { AppGame } from "../app-game.ts";
import { HEADLINE, MORE_GAMES } from "../games.ts";
import { useLoaded } from "../kit/loaded.ts";
import { Page } from "../kit/page.tsx";
import { counted, padScore } from "../kit/text.ts";
import { studioOf } from "../made/studio.ts";
import { returnTo } from "../router.ts";
import { holdingsOf } from "../saved.ts";
import { startLessons } from "./lessons-offer.tsx";
import { WholeMap } from "./whole-map.tsx";

const tallyOf = (app: AppGame, pack: Pack): string =>
  `${holdingsOf(app).progress.countWon(pack)} of ${pack.places.length}`;

function GameCard({ app }: { app: AppGame }): VNode {
  const { builtIn } = holdingsOf(app).shelf;
  const world = useMemo(
    () => app.rules.game.createWorld(builtIn.places[0].level as Level, defaultStart(app.rules.game)),
    [app],
  );
  return (
    <a class="button game-card" href={`#/${app.id}`}>
      <WholeMap look={app.look} world={world} levelIndex={0} />
      <span>
        <strong>{app.rules.title}</strong>
        <small>{app.look.tagline}</small>
        <small class="dim">Won: {tallyOf(app, builtIn)}</small>
      </span>
    </a>
  );
}

function Ways({ app }: { app: AppGame }): VNode {
  const { shelf, progress } = holdingsOf(app);
  const link = (screen: string, name: string, caption: string): VNode => (
    <a class="button" href={`#/${app.id}/${screen}`}>
      <b>{name}</b> <small>{caption}</small>
    </a>
  );
  const choose = ({ id }: Pack): void => {
    shelf.choose(id);
    returnTo(`/${app.id}`);
  };
  return (
    <div class="ways">
      {link("daily", "Calendar", `Streak: ${counted(studioOf(app).calendar.streak.current, "day")}`)}
      {link("endless", "Endless", `Best: ${padScore(progress.bestScore(ENDLESS))}`)}
      {shelf.campaigns.map((pack) => (
        <button key={pack.id} type="button" onClick={() => choose(pack)}>
          <b>{pack === shelf.builtIn ? "Campaign" : pack.name}</b> <small>Won: {tallyOf(app, pack)}</small>
        </button>
      ))}
      {shelf.lessons && (
        <button type="button" onClick={() => startLessons(app)}>
          <b>Lessons</b> <small>Won: {tallyOf(app, shelf.lessons)}</small>
        </button>
      )}
      {link("packs", "Make & import", "Your own levels")}
    </div>
  );
}

export function More(): VNode {
  const { value: games, error } = useLoaded("games", () =>
    Promise.all(Object.values(MORE_GAMES).map((load) => load())),
  );
  const second = useLoaded("second", () =>
    holdingsOf(HEADLINE)
      .shelf.loadSecondCampaign()
      .then(() => true),
  );
  // Shown any sooner, the buttons would move under a thumb.
  const isSettled = second.value || second.error;
  return (
    <Page title="More" back="/">
      {isSettled && (
        <>
          <Ways app={HEADLINE} />
          <h2>More games</h2>
          {games?.map((app) => (
            <GameCard key={app.id} app={app} />
          ))}
        </>
      )}
      {error && <p role="alert">The games could not be loaded. Go online and reload.</p>}
    </Page>
  );
}
