import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { DEFAULT_SEED, type Level } from "../../engine/game.ts";
import type { AppGame, Reading, ScreenProps } from "../app-game.ts";
import { HEADLINE } from "../games.ts";
import { Icon, IconButton } from "../kit/icon.tsx";
import { BACK, DOWN, SOUND_OFF, SOUND_ON, UP } from "../kit/icons.ts";
import { Picture } from "../kit/picture.tsx";
import { nameBeside, padScore } from "../kit/text.ts";
import { useUpdates } from "../kit/updates.ts";
import { activePack, BUILT_IN, builtInPack, lastOpenLevel, progressIn, startingLevel } from "../library.ts";
import { Board } from "../play/board.tsx";
import { launch, playPath } from "../play/launch.ts";
import { Playback } from "../play/playback.ts";
import { Readings } from "../play/readings.tsx";
import { whyUnplayable } from "../play/run.ts";
import { suspendedGames } from "../play/suspension.ts";
import { returnTo } from "../router.ts";
import { changeSettings, paletteOf, settings, store } from "../saved.ts";
import { useAttract } from "./attract.ts";
import { Parade } from "./help.tsx";
import { InstallButton } from "./install-button.tsx";

function stillOf(app: AppGame, level: Level | undefined): Playback {
  const shown = level && !whyUnplayable(app, level) ? level : (builtInPack(app).levelAt(0) as Level);
  const playback = Playback.of(app.game, shown, { seed: DEFAULT_SEED, moves: [] });
  playback.setRunning(false);
  return playback;
}

function Links({ app }: { app: AppGame }): VNode {
  const link = (screen: string, label: string): VNode => (
    <a class="button" href={`#/${app.game.id}/${screen}`}>
      {label}
    </a>
  );
  return (
    <>
      {app.files && link("levels", `${app.words.level}s`)}
      {app.files && link("packs", "Make & import")}
      {link("help", "How to play")}
      {link("settings", "Settings")}
      {app === HEADLINE ? (
        <a class="button" href="#/games">
          More games
        </a>
      ) : (
        <button type="button" data-back onClick={() => returnTo("/games")}>
          <Icon art={BACK} /> Games
        </button>
      )}
      <InstallButton />
    </>
  );
}

export function TitleScreen({ app }: ScreenProps): VNode {
  useUpdates(store);
  const pack = activePack(app);
  const { highest, bestScore } = progressIn(app, pack.id);
  const last = lastOpenLevel(app, pack);
  const [picked, pick] = useState<number>();
  const index = Math.min(picked ?? startingLevel(app, pack), last);
  const level = pack.levelAt(index);
  const still = useMemo(() => stillOf(app, level), [app, level]);
  const demo = useAttract(app);
  const left = suspendedGames().find(([, saved]) => saved.game === app.game.id);
  const step = (by: number): void => pick(Math.max(0, Math.min(last, index + by)));

  // As on the calculator, up and down pick the level and Enter starts it. Left and right reach the other buttons.
  const playButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => playButton.current?.focus({ preventScroll: true, focusVisible: false }), []);
  useLayoutEffect(() => {
    const onCommand = (event: Event): void => {
      const by = { up: 1, down: -1 }[(event as CustomEvent<string>).detail];
      if (!by || last === 0 || (event.target !== playButton.current && event.target !== document.body)) return;
      event.preventDefault();
      playButton.current?.focus();
      step(by);
    };
    addEventListener("menucommand", onCommand);
    return () => removeEventListener("menucommand", onCommand);
  });

  const readings: Reading[] = [
    demo
      ? ["DEMO", builtInPack(app).levelAt(demo.index)?.name ?? ""]
      : [app.openLevels === "all" ? "HIGHEST WON" : "WON", `${Math.min(highest, pack.length)}/${pack.length}`],
  ];
  if (app.scoreOf) readings.push(["BEST", padScore(bestScore)]);
  const { sound } = settings();
  return (
    <main class="title" data-game={app.game.id}>
      <header>
        {app.mascots && <Parade app={app} art={app.mascots} />}
        <h1>{app.logo ? <Picture art={app.logo} palette={paletteOf(app)} label={app.title} /> : app.title}</h1>
        <p>{pack.id === BUILT_IN ? app.tagline : `${app.words.pack}: ${pack.name}`}</p>
      </header>
      <Board
        app={app}
        playback={demo?.playback ?? still}
        levelIndex={demo?.index ?? index}
        label={demo ? "A recorded win" : `${app.words.level} ${index + 1}`}
        bar={<Readings class="bar" readings={readings} />}
        silent
        whole
      />
      <nav aria-label={app.title}>
        {app.openLevels !== "first" && (
          <div class="stepper">
            <IconButton
              art={DOWN}
              label={`Lower ${app.words.level.toLowerCase()}`}
              disabled={index === 0}
              onClick={() => step(-1)}
            />
            <p aria-live="polite">
              <small>
                {app.words.level} {index + 1}
              </small>{" "}
              {nameBeside(level, index)}
            </p>
            <IconButton
              art={UP}
              label={`Higher ${app.words.level.toLowerCase()}`}
              disabled={index === last}
              onClick={() => step(1)}
            />
          </div>
        )}
        <div class="row">
          <button ref={playButton} type="button" class="primary" onClick={() => launch(app, pack, index, "arcade")}>
            Play
          </button>
          {app.takeBack === "rewind" && (
            <button type="button" onClick={() => launch(app, pack, index, "practice")}>
              Practice
            </button>
          )}
          <IconButton
            art={sound ? SOUND_ON : SOUND_OFF}
            label="Sound"
            class="plain"
            aria-pressed={sound}
            onClick={() => changeSettings({ sound: !sound })}
          />
        </div>
        <div class="menu">
          {left && (
            <a class="button" href={`#${playPath(app.game.id, left[0])}`}>
              Continue
            </a>
          )}
          <Links app={app} />
        </div>
      </nav>
    </main>
  );
}
