import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { DEFAULT_SEED, type Level } from "../../engine/game.ts";
import { whyUnplayable } from "../../library/game-levels.ts";
import { BUILT_IN, isCampaign, type Pack } from "../../library/pack.ts";
import { Playback, timelineOf } from "../../play/playback.ts";
import type { AppGame, ScreenProps } from "../app-game.ts";
import { HEADLINE } from "../games.ts";
import { Icon, IconButton } from "../kit/icon.tsx";
import { BACK, DOWN, SOUND_OFF, SOUND_ON, UP } from "../kit/icons.ts";
import { later } from "../kit/later.tsx";
import { Picture } from "../kit/picture.tsx";
import { type Reading, Readings } from "../kit/readings.tsx";
import { nameBeside, padScore } from "../kit/text.ts";
import { installOffer } from "../platform/install.ts";
import { useLetterKeys } from "../platform/letter-keys.ts";
import { topDialog } from "../platform/menu-keys.ts";
import { Board } from "../play/board.tsx";
import { showsKeypad } from "../play/keypad.tsx";
import { launch } from "../play/launch.tsx";
import { returnTo } from "../router.ts";
import { changeSettings, holdingsOf, lobby, paletteOf, settings } from "../saved.ts";
import type { Demo } from "./attract.ts";
import { isNewcomer, LessonsOffer } from "./lessons-offer.tsx";
import { Parade } from "./parade.tsx";
import { TodayLink } from "./today-link.tsx";

const LeftGame = later(async () => (await import("./left-games.tsx")).LeftGame);
const Attract = later(async () => (await import("./attract.ts")).Attract, null);
const InstallButton = later(async () => (await import("./install-button.tsx")).InstallButton);

function stillOf(app: AppGame, level: Level | undefined): Playback {
  const shown =
    level && !whyUnplayable(app.rules, level) ? level : (holdingsOf(app).shelf.builtIn.places[0].level as Level);
  const playback = new Playback(timelineOf(app.rules.game, shown, { seed: DEFAULT_SEED, moves: [] }));
  playback.setRunning(false);
  return playback;
}

function subtitleOf({ look }: AppGame, { id, name }: Pack): string {
  if (id === BUILT_IN) return look.tagline;
  return isCampaign(id) ? name : `${look.words.pack}: ${name}`;
}

function Links({ app }: { app: AppGame }): VNode {
  const link = (screen: string, label: string): VNode => (
    <a class="button" href={`#/${app.id}/${screen}`}>
      {label}
    </a>
  );
  return (
    <>
      {app.views.createMaker && <TodayLink app={app} />}
      {app === HEADLINE && (
        <a class="button" href="#/games">
          More
        </a>
      )}
      {app.rules.files && link("levels", `${app.look.words.level}s`)}
      {app.rules.files && app !== HEADLINE && link("packs", "Make & import")}
      {app.views.TitleExtras && <app.views.TitleExtras app={app} />}
      {link("help", "How to play")}
      {link("settings", "Settings")}
      {app !== HEADLINE && (
        <button type="button" data-back onClick={() => returnTo("/games")}>
          <Icon art={BACK} /> Games
        </button>
      )}
      {installOffer() && <InstallButton />}
    </>
  );
}

function TitleScreen({ app }: ScreenProps): VNode {
  const { shelf, progress } = holdingsOf(app);
  const pack = progress.packOnOffer;
  const { places } = pack;
  const open = places.flatMap((_, place) => (progress.isOpen(pack, place) ? place : []));
  const [picked, pick] = useState<number>();
  const index = picked !== undefined && open.includes(picked) ? picked : progress.startingLevel(pack);
  const { level } = places[index];
  const still = useMemo(() => stillOf(app, level), [app, level]);
  const [demo, showDemo] = useState<Demo>();
  // The app's first screen lists the games left in all of its games.
  const own = lobby.games.filter(({ saved }) => saved.game === app.id);
  const left = app === HEADLINE ? [...own, ...lobby.games.filter(({ saved }) => saved.game !== app.id)] : own;
  const [latest] = own;
  const isNew = isNewcomer(app);
  const openBeside = (by: number): number | undefined => open[open.indexOf(index) + by];
  const step = (by: number): void => pick(openBeside(by) ?? index);

  // As on the calculator, up and down pick the level and Enter starts it. Left and right reach the other buttons.
  const playButton = useRef<HTMLButtonElement>(null);
  const continueButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // Enter plays even while the lessons are the main button, so the ring shows where it will go.
    const focusVisible = isNew && !showsKeypad();
    (continueButton.current ?? playButton.current)?.focus({ preventScroll: true, focusVisible });
  }, []);
  useLayoutEffect(() => {
    const onCommand = (event: Event): void => {
      const by = { up: 1, down: -1 }[(event as CustomEvent<string>).detail];
      if (!by || open.length === 1 || (event.target !== playButton.current && event.target !== document.body)) return;
      event.preventDefault();
      playButton.current?.focus();
      step(by);
    };
    addEventListener("menucommand", onCommand);
    return () => removeEventListener("menucommand", onCommand);
  });

  useLetterKeys((letter) => {
    const shortcut = topDialog() ? undefined : app.views.titleKeys?.[letter];
    shortcut?.({ app, pack, index });
    return shortcut !== undefined;
  });

  const readings: Reading[] = [
    demo
      ? ["DEMO", shelf.builtIn.places[demo.index].level?.name ?? ""]
      : ["WON", `${progress.countWon(pack)}/${places.length}`],
  ];
  if (app.rules.scoreOf) readings.push(["BEST", padScore(progress.bestScore(pack.id))]);
  const { sound } = settings();
  return (
    <main class="title" data-game={app.id}>
      <header>
        {app.look.mascots && <Parade look={app.look} art={app.look.mascots} />}
        <h1>
          {app.look.logo ? (
            <Picture art={app.look.logo} palette={paletteOf(app.look)} label={app.rules.title} />
          ) : (
            app.rules.title
          )}
        </h1>
        <p>{subtitleOf(app, pack)}</p>
      </header>
      <Board
        look={app.look}
        playback={demo?.playback ?? still}
        levelIndex={demo?.index ?? index}
        label={demo ? "A recorded win" : `${app.look.words.level} ${index + 1}`}
        bar={<Readings class="bar" readings={readings} />}
        silent
        whole
      />
      {app.look.hasDemo && <Attract app={app} onDemo={showDemo} />}
      <nav aria-label={app.rules.title}>
        {isNew && <LessonsOffer app={app} />}
        {left.length > 0 && (
          <div class="left-games">
            {left.map((game) => (
              <LeftGame key={game.id} host={app} game={game} mainRef={game === latest ? continueButton : undefined} />
            ))}
          </div>
        )}
        {app.rules.openLevels !== "first" && (
          <div class="stepper">
            <IconButton
              art={DOWN}
              label={`Lower ${app.look.words.level.toLowerCase()}`}
              disabled={openBeside(-1) === undefined}
              onClick={() => step(-1)}
            />
            <p aria-live="polite">
              <small>
                {app.look.words.level} {index + 1}
              </small>{" "}
              {nameBeside(level, index)}
            </p>
            <IconButton
              art={UP}
              label={`Higher ${app.look.words.level.toLowerCase()}`}
              disabled={openBeside(1) === undefined}
              onClick={() => step(1)}
            />
          </div>
        )}
        <div class="row">
          <button
            ref={playButton}
            type="button"
            class={latest || isNew ? undefined : "primary"}
            onClick={() => launch(app, { mode: "arcade", pack, index })}
          >
            {latest ? "New game" : "Play"}
          </button>
          {app.rules.takeBack === "rewind" && (
            <button type="button" onClick={() => launch(app, { mode: "practice", pack, index })}>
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
          <Links app={app} />
        </div>
      </nav>
    </main>
  );
}

/** A first visit has no games to continue, and need not wait for their buttons. */
export async function loadTitle(): Promise<typeof TitleScreen> {
  if (lobby.games.length > 0) await LeftGame.preload();
  return TitleScreen;
}
