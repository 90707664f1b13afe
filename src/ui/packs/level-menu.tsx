import type { VNode } from "preact";
import type { Level } from "../../engine/game.ts";
import { whyUnplayable } from "../../library/game-levels.ts";
import { type KnownLevel, type Pack, shipsWithGame } from "../../library/pack.ts";
import { parText, runLength } from "../../play/figures.ts";
import type { AppGame } from "../app-game.ts";
import { AuthorsNote } from "../kit/authors-note.tsx";
import { type Reading, Readings } from "../kit/readings.tsx";
import { launch } from "../play/launch.tsx";
import { Medals } from "../play/medals.tsx";
import { holdingsOf } from "../saved.ts";
import { ShareButton } from "../share.tsx";
import { editLevel } from "./edit-level.ts";
import { whyLocked } from "./locks.ts";

interface LevelMenuProps {
  app: AppGame;
  pack: Pack;
  index: number;
  level: Level;
}

/** A level's par, its coach's run, its best and its medals. */
export function LevelFigures({ app, place, level }: { app: AppGame; place: KnownLevel; level: Level }): VNode {
  const { game } = app.rules;
  const holdings = holdingsOf(app);
  const [par, coachLength] = [holdings.coach.parFor(place.key), holdings.coach.lengthFor(place)];
  const best = holdings.replays.bestOf(level);
  const bestLength = best && runLength(game, best.length);
  const readings: Reading[] = [[best && !best.win ? "Best, from older rules" : "Best", bestLength ?? "None yet"]];
  if (coachLength) readings.unshift(["Coach", runLength(game, coachLength)]);
  if (par !== undefined) readings.unshift(["Par", parText(game, par)]);
  return (
    <>
      <Readings class="figures" readings={readings} />
      <Medals holdings={holdings} place={place} large />
    </>
  );
}

/** A level's figures, and all that can be done with it. */
export function LevelMenu({ app, pack, index, level }: LevelMenuProps): VNode {
  const { replays, coach } = holdingsOf(app);
  const place = pack.places[index];
  const win = replays.bestOf(level)?.win;
  const noun = app.look.words.level.toLowerCase();
  const fault = whyUnplayable(app.rules, level);
  const obstacle = fault ?? whyLocked(app, pack, index);
  const hasPractice = app.rules.takeBack === "rewind";
  return (
    <>
      <LevelFigures app={app} place={place} level={level} />
      {obstacle && <p class="dim">{obstacle}</p>}
      <div class="menu">
        {!obstacle && (
          <>
            <button
              // biome-ignore lint/a11y/noAutofocus: this is shown in a dialog, which must focus something
              autoFocus
              type="button"
              class="primary"
              onClick={() => launch(app, { mode: "arcade", pack, index })}
            >
              Play
            </button>
            {hasPractice && (
              <button type="button" onClick={() => launch(app, { mode: "practice", pack, index })}>
                Practice
              </button>
            )}
            {hasPractice && coach.lengthFor(place) && (
              <button
                type="button"
                onClick={() => launch(app, { mode: "practice", pack, index, ghost: coach.winOf(level) })}
              >
                Race coach
              </button>
            )}
            {win && app.look.scene.drawGhost && (
              <button
                type="button"
                onClick={() => launch(app, { mode: hasPractice ? "practice" : "arcade", pack, index, ghost: win })}
              >
                Race ghost
              </button>
            )}
          </>
        )}
        {win && (
          <>
            <a class="button" href={`#/${app.id}/levels/${index + 1}`}>
              Watch best
            </a>
            <ShareButton app={app} level={level} win={win}>
              Share best run
            </ShareButton>
          </>
        )}
        <AuthorsNote title="Author's hint" text={level.hint} />
        {!fault && (
          <ShareButton app={app} level={level}>
            Share {noun}
          </ShareButton>
        )}
        <button type="button" onClick={() => editLevel(app, pack, index)}>
          {shipsWithGame(pack.id) ? "Edit a copy" : "Edit"}
        </button>
      </div>
    </>
  );
}
