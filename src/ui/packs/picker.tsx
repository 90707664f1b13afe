import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Level } from "../../engine/game.ts";
import { whyUnplayable } from "../../library/game-levels.ts";
import type { Pack, Place } from "../../library/pack.ts";
import { runLength } from "../../play/figures.ts";
import { countMedals } from "../../play/medals.ts";
import type { AppGame, ScreenProps } from "../app-game.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { DOWN } from "../kit/icons.ts";
import { Page } from "../kit/page.tsx";
import { Medals } from "../play/medals.tsx";
import { Watch } from "../play/watch.tsx";
import { returnTo } from "../router.ts";
import { holdingsOf } from "../saved.ts";
import { LevelDialog } from "./level-dialog.tsx";
import { type Cell, LevelGrid } from "./level-grid.tsx";
import { LevelMenu } from "./level-menu.tsx";

function bestCaption(app: AppGame, place: Place, level: Level): ComponentChildren {
  const holdings = holdingsOf(app);
  const length = holdings.replays.bestOf(level)?.win?.length;
  const won = holdings.progress.isWon(place) ? "Won" : "";
  return (
    <>
      <Medals holdings={holdings} place={place} /> {length === undefined ? won : runLength(app.rules.game, length)}
    </>
  );
}

/** For each level of a campaign, the name of its chapter with the medals won in it. */
function chapterHeadings(app: AppGame, { id, places }: Pack): string[] {
  const holdings = holdingsOf(app);
  const names = places.map((_, index) => app.look.chapterName?.(index, id) ?? "");
  const headings = new Map(
    Array.from(new Set(names), (name) => {
      const { won, of } = countMedals(
        holdings,
        places.filter((_, index) => names[index] === name),
      );
      return [name, `${name} · ${won}/${of} medals`];
    }),
  );
  return names.map((name) => headings.get(name) ?? name);
}

function PackSwitch({ app, name }: { app: AppGame; name: string }): VNode {
  const { shelf } = holdingsOf(app);
  const [open, setOpen] = useState(false);
  const choose = (id: string): void => {
    setOpen(false);
    shelf.choose(id);
  };
  const packs = [shelf.campaigns, shelf.lessons ?? [], ...shelf.own].flat().filter(({ places }) => places.length > 0);
  return (
    <>
      <button
        type="button"
        class="pack-name"
        aria-label={`${app.look.words.pack}: ${name}`}
        onClick={() => setOpen(true)}
      >
        <span>{name}</span>
        <Icon art={DOWN} />
      </button>
      {open && (
        <Dialog title={app.look.words.packs} wide onClose={() => setOpen(false)}>
          {packs.map(({ id, name }) => (
            <button key={id} type="button" aria-pressed={id === shelf.active.id} onClick={() => choose(id)}>
              {name}
            </button>
          ))}
          <a class="button" href={`#/${app.id}/packs`}>
            Make & import
          </a>
        </Dialog>
      )}
    </>
  );
}

/** The levels of the pack being played. `levels/3` plays the best run of the third. */
export function LevelPicker({ app, params: [watched] }: ScreenProps): VNode {
  const { shelf, progress, replays, coach } = holdingsOf(app);
  useEffect(() => void coach.load(), [coach]);
  const pack = shelf.active;
  const [picked, pick] = useState<number>();
  const levelIndex = Number(watched) - 1;
  const replayed = pack.places[levelIndex]?.level;
  const win = replayed && replays.bestOf(replayed)?.win;
  // After a replay, the grid comes back where it was left.
  const current = useMemo(() => picked ?? progress.startingLevel(pack), [pack.id, watched]);
  const home = `/${app.id}`;
  if (replayed && win) {
    const leave = (): void => returnTo(`${home}/levels`);
    return (
      <Watch
        app={app}
        level={replayed}
        levelIndex={levelIndex}
        win={win}
        title={`Best: ${replayed.name}`}
        onLeave={leave}
      />
    );
  }

  const cellAt = (index: number): Cell => {
    const place = pack.places[index];
    const { level } = place;
    if (!level || whyUnplayable(app.rules, level))
      return { level, caption: <span class="danger">Cannot be started</span> };
    if (!progress.isOpen(pack, index)) return { level, class: "locked", caption: "Locked" };
    return { level, caption: bestCaption(app, place, level) };
  };
  const level = pack.places[picked ?? -1]?.level;
  const headings = app.look.chapterName?.(0, pack.id) ? chapterHeadings(app, pack) : undefined;
  const tools = <PackSwitch app={app} name={pack.name} />;
  return (
    <Page title={`${app.look.words.level}s`} back={home} tools={tools} class="gallery">
      <LevelGrid
        key={pack.id}
        app={app}
        count={pack.places.length}
        cellAt={cellAt}
        current={current}
        headingOf={headings && ((index) => headings[index])}
        onPick={pick}
      />
      {level && picked !== undefined && (
        <LevelDialog app={app} level={level} index={picked} onClose={() => pick(undefined)}>
          <LevelMenu app={app} pack={pack} index={picked} level={level} />
        </LevelDialog>
      )}
    </Page>
  );
}
