import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Level } from "../../engine/game.ts";
import { PACK } from "../../storage/records.ts";
import type { AppGame, Reading } from "../app-game.ts";
import { bestRunOf, runLength } from "../bests.ts";
import { clockTime } from "../kit/text.ts";
import { BUILT_IN, changePack, lastOpenLevel, type Pack, parOf, recordId, toStored } from "../library.ts";
import { launch } from "../play/launch.ts";
import { Readings } from "../play/readings.tsx";
import { whyUnplayable } from "../play/run.ts";
import { navigate } from "../router.ts";
import { store } from "../saved.ts";
import { ShareButton } from "../share.tsx";

/** The pack that copies of built-in levels go to. */
const COPIES = "copies";

function edit(app: AppGame, pack: Pack, index: number, level: Level): void {
  const packId = pack.id === BUILT_IN ? COPIES : pack.id;
  const levelsIn = (): { id: string; text: string }[] => store.get(PACK, recordId(app, packId))?.levels ?? [];
  let stored: { id: string } | undefined = levelsIn()[index];
  if (pack.id === BUILT_IN) {
    const copy = toStored(app, level);
    const copies = { name: "My copies", levels: [copy] };
    changePack(app, COPIES, (kept) => (kept ? PACK.merge(kept, copies) : copies));
    stored = levelsIn().find(({ text }) => text === copy.text);
  }
  navigate(`/${app.game.id}/edit/${packId}/${stored?.id}`);
}

interface LevelMenuProps {
  app: AppGame;
  pack: Pack;
  index: number;
  level: Level;
}

/** A level's figures, and all that can be done with it. */
export function LevelMenu({ app, pack, index, level }: LevelMenuProps): VNode {
  const best = useMemo(() => bestRunOf(app, level), [level]);
  const win = best?.win;
  const par = parOf(app, pack.id, index);
  const noun = app.words.level.toLowerCase();
  const last = lastOpenLevel(app, pack);
  const fault = whyUnplayable(app, level);
  const obstacle = fault ?? (index > last && `Locked. You have reached ${noun} ${last + 1}.`);
  const hasPractice = app.takeBack === "rewind";

  const bestLength = best && runLength(app.game, (win ?? best.record).ticks);
  const readings: Reading[] = [[best && !win ? "Best, from older rules" : "Best", bestLength ?? "None yet"]];
  if (par !== undefined) readings.unshift(["Par", clockTime(par)]);
  return (
    <>
      <Readings class="figures" readings={readings} />
      {obstacle && <p class="dim">{obstacle}</p>}
      <div class="menu">
        {!obstacle && (
          <>
            {/* biome-ignore lint/a11y/noAutofocus: this is shown in a dialog, which must focus something */}
            <button autoFocus type="button" class="primary" onClick={() => launch(app, pack, index, "arcade")}>
              Play
            </button>
            {hasPractice && (
              <button type="button" onClick={() => launch(app, pack, index, "practice")}>
                Practice
              </button>
            )}
            {win && app.scene.drawGhost && (
              <button type="button" onClick={() => launch(app, pack, index, hasPractice ? "practice" : "arcade", win)}>
                Race ghost
              </button>
            )}
          </>
        )}
        {win && (
          <>
            <a class="button" href={`#/${app.game.id}/levels/${index + 1}`}>
              Watch best
            </a>
            <ShareButton app={app} level={level} win={win}>
              Share best run
            </ShareButton>
          </>
        )}
        {!fault && (
          <ShareButton app={app} level={level}>
            Share {noun}
          </ShareButton>
        )}
        <button type="button" onClick={() => edit(app, pack, index, level)}>
          {pack.id === BUILT_IN ? "Edit a copy" : "Edit"}
        </button>
      </div>
    </>
  );
}
