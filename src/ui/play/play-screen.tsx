import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Win } from "../../engine/replay.ts";
import type { PressTarget } from "../../input/bindings.ts";
import { listenToSwipes } from "../../input/touch.ts";
import { collectionFor } from "../../play/keeping.ts";
import { offersHints } from "../../play/run.ts";
import type { Session } from "../../play/session.ts";
import type { AppGame, PlayProps } from "../app-game.ts";
import { later } from "../kit/later.tsx";
import { notify } from "../kit/toast.tsx";
import { useBackToClose } from "../router.ts";
import { changeSettings, settings } from "../saved.ts";
import { Banner, StartSurface, showsLevelCard } from "./banners.tsx";
import { Board } from "./board.tsx";
import type { Help } from "./coaching.tsx";
import { CommandRouter } from "./command-router.ts";
import { keepLevel } from "./keep-level.ts";
import { DirectionPad, HeldButtons, showsKeypad, useFingers } from "./keypad.tsx";
import { Lens } from "./lens.ts";
import { StatusBar } from "./status-bar.tsx";
import { Tools } from "./tools.tsx";
import { useDevices } from "./use-devices.ts";

const PauseMenu = later(async () => (await import("./pause-menu.tsx")).PauseMenu);
const Results = later(async () => (await import("./results.tsx")).Results);
const Coaching = later(async () => (await import("./coaching.tsx")).Coaching);
const Overview = later(async () => (await import("./overview.tsx")).Overview, null);
const Watch = later(async () => (await import("./watch.tsx")).Watch);

export interface PlayScreenProps {
  app: AppGame;
  session: Session;
  onLeave(): void;
  leaveLabel?: string;
  /** By letter, commands for keys that the game leaves free, as `{ T: "leave" }`. Keep its identity between renders. */
  extraKeys?: Readonly<Record<string, string>>;
}

function SwipeSurface({ target }: { target: PressTarget }): VNode {
  return <div ref={useFingers(listenToSwipes, target)} class="swipe-surface" />;
}

/** A clicked button would keep the focus, and the next Space or Enter would press it again instead of playing. */
function keepFocusOffButtons(event: MouseEvent): void {
  if (!(event.target as Element).closest("dialog")) event.preventDefault();
}

function useInterruptions(session: Session): void {
  useLayoutEffect(() => {
    const interrupt = (): void => session.send({ type: "interrupt" });
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("blur", interrupt, options);
    document.addEventListener("visibilitychange", () => document.hidden && interrupt(), options);
    return () => listening.abort();
  }, [session]);
}

/** A view of a session. Keep one session for as long as it is rendered. */
export function PlayScreen({
  app,
  session,
  onLeave,
  leaveLabel = app.look.leaveLabel ?? "Quit",
  extraKeys,
}: PlayScreenProps): VNode {
  const { look, input, views } = app;
  const { attempt, outcome } = session;
  const { run } = attempt;
  const lens = useMemo(() => new Lens(), [session]);
  const router = useMemo(() => new CommandRouter(session, lens), [session]);
  const [watched, setWatched] = useState<Win>();
  const stopWatching = (): void => setWatched(undefined);
  useBackToClose(watched !== undefined, stopWatching);
  const touch = showsKeypad();
  useDevices(app, session, router, extraKeys, watched === undefined);
  useInterruptions(session);
  useSignalEffect(() => {
    if (session.attempt.ranOut === "pasted") notify("These moves do not win. Undo brings yours back.");
  });

  useLayoutEffect(() => {
    for (const part of [PauseMenu, Results, Coaching, views]) part.preload?.();
    session.holdings.coach.load();
  }, []);
  const [wanted, want] = useState<Help>("hint");
  const ask = (help: Help): void => {
    if (!views.createSolver || (help === "hint" ? !offersHints(run) : session.attempt.following)) return;
    want(help);
    session.send({ type: "seek-help" });
  };
  const seeksHelp = attempt.holdup === "solver";
  const collection = collectionFor(run);
  router.screen = {
    leave: onLeave,
    stop: onLeave,
    keep: () => collection && keepLevel(session.holdings.shelf, collection, run.level),
    sound: () => changeSettings({ sound: !settings().sound }),
    music: () => changeSettings({ music: !settings().music }),
    hint: () => ask("demonstration"),
    "next-moves": () => ask("hint"),
  };

  if (watched) {
    return (
      <Watch
        app={app}
        level={run.level}
        levelIndex={run.index}
        win={watched}
        title="Your best"
        onLeave={stopWatching}
      />
    );
  }
  const props: PlayProps = { app, session, lens, tap: router.tap };
  const exits = { leaveLabel, onLeave };
  const { leftHanded, keypadSize } = settings();
  const ending = attempt.phase === "ended" ? outcome?.kind : undefined;
  return (
    <main
      class="play"
      data-game={app.id}
      data-phase={attempt.paused ? "paused" : attempt.phase}
      data-keypad={touch ? keypadSize : undefined}
      data-left-handed={leftHanded ? "" : undefined}
      onMouseDown={keepFocusOffButtons}
    >
      <Tools {...props} target={router} />
      <Board
        look={look}
        playback={attempt}
        lens={lens}
        levelIndex={run.index}
        label={`${app.rules.title} board`}
        aids
        standsBack={() =>
          attempt.paused ||
          showsLevelCard(attempt) ||
          (attempt.hint !== undefined && !attempt.hint.isNear && attempt.phase === "held")
        }
        bar={<StatusBar {...props} />}
      >
        {views.Overlay && <views.Overlay {...props} />}
        <StartSurface {...props} />
      </Board>
      <Banner {...props} />
      {input.swipes && <SwipeSurface target={router} />}
      {touch && <DirectionPad target={router} />}
      <div class="side">
        <Overview look={look} lens={lens} world={attempt.world} levelIndex={run.index} />
        {views.Panel && <views.Panel {...props} />}
        {touch && input.buttons.length > 0 && (
          <HeldButtons class="action-pad" target={router} buttons={input.buttons} />
        )}
      </div>
      {attempt.paused && !seeksHelp && <PauseMenu {...props} {...exits} />}
      {seeksHelp && <Coaching {...props} wanted={wanted} />}
      {ending && ending !== "stay" && ending !== "onward" && <Results {...props} {...exits} onWatch={setWatched} />}
    </main>
  );
}
