import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Level } from "../../engine/game.ts";
import type { AppGame, ScreenProps } from "../app-game.ts";
import { bestRunOf, bestTicksOf, runLength } from "../bests.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { DOWN, KEEP } from "../kit/icons.ts";
import { Page } from "../kit/page.tsx";
import { useUpdates } from "../kit/updates.ts";
import {
  activePack,
  BUILT_IN,
  builtInPack,
  choosePack,
  furthestLevel,
  lastOpenLevel,
  parOf,
  storedPacks,
} from "../library.ts";
import { whyUnplayable } from "../play/run.ts";
import { Watch } from "../play/watch.tsx";
import { returnTo } from "../router.ts";
import { store } from "../saved.ts";
import { LevelDialog } from "./level-dialog.tsx";
import { type Cell, LevelGrid } from "./level-grid.tsx";
import { LevelMenu } from "./level-menu.tsx";

function bestCaption(app: AppGame, level: Level, par: number | undefined): ComponentChildren {
  const ticks = bestTicksOf(app, level);
  if (ticks === undefined) return "";
  return (
    <>
      {runLength(app.game, ticks)}{" "}
      {par !== undefined && ticks <= par * app.game.ticksPerSecond && (
        <b role="img" aria-label="under par">
          <Icon art={KEEP} />
        </b>
      )}
    </>
  );
}

function PackSwitch({ app, name }: { app: AppGame; name: string }): VNode {
  const [open, setOpen] = useState(false);
  const choose = (id: string): void => {
    setOpen(false);
    choosePack(app, id);
  };
  const packs = [builtInPack(app), ...storedPacks(app)].filter(({ length }) => length > 0);
  return (
    <>
      <button type="button" class="pack-name" aria-label={`${app.words.pack}: ${name}`} onClick={() => setOpen(true)}>
        <span>{name}</span>
        <Icon art={DOWN} />
      </button>
      {open && (
        <Dialog title={app.words.packs} wide onClose={() => setOpen(false)}>
          {packs.map(({ id, name }) => (
            <button key={id} type="button" aria-pressed={id === activePack(app).id} onClick={() => choose(id)}>
              {name}
            </button>
          ))}
          <a class="button" href={`#/${app.game.id}/packs`}>
            Make & import
          </a>
        </Dialog>
      )}
    </>
  );
}

/** The levels of the pack being played. `levels/3` plays the best run of the third. */
export function LevelPicker({ app, params: [watched] }: ScreenProps): VNode {
  useUpdates(store);
  const pack = activePack(app);
  const [picked, pick] = useState<number>();
  const levelIndex = Number(watched) - 1;
  const replayed = pack.levelAt(levelIndex);
  const win = useMemo(() => replayed && bestRunOf(app, replayed)?.win, [replayed]);
  // After a replay, the grid comes back where it was left.
  const current = useMemo(() => picked ?? furthestLevel(app, pack), [pack.id, watched]);
  const captions = useMemo(() => new WeakMap<Level, ComponentChildren>(), []);
  const home = `/${app.game.id}`;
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

  const last = lastOpenLevel(app, pack);
  const cellAt = (place: number): Cell => {
    const level = pack.levelAt(place);
    if (!level || whyUnplayable(app, level)) return { level, caption: <span class="danger">Cannot be started</span> };
    if (place > last) return { level, class: "locked", caption: "Locked" };
    if (!captions.has(level)) captions.set(level, bestCaption(app, level, parOf(app, pack.id, place)));
    return { level, caption: captions.get(level) };
  };
  const level = pack.levelAt(picked ?? -1);
  const tools = <PackSwitch app={app} name={pack.name} />;
  return (
    <Page title={`${app.words.level}s`} back={home} tools={tools} class="gallery">
      <LevelGrid
        key={pack.id}
        app={app}
        count={pack.length}
        cellAt={cellAt}
        current={current}
        headingOf={pack.id === BUILT_IN ? app.chapterName : undefined}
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
