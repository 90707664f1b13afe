import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { verifyWin, type Win } from "../../engine/replay.ts";
import type { Move } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import { listenToSwipes } from "../../input/touch.ts";
import type { AppGame } from "../app-game.ts";
import { notify } from "../kit/toast.tsx";
import { useUpdates } from "../kit/updates.ts";
import { findPack, KEPT_PACK_NAME, keepLevel } from "../library.ts";
import { topDialog } from "../platform/menu-keys.ts";
import { useBackToClose } from "../router.ts";
import { changeSettings, settings, store } from "../saved.ts";
import type { Attempt } from "./attempt.ts";
import { Banner } from "./banners.tsx";
import { Board } from "./board.tsx";
import { DirectionPad, HeldButtons, useFingers, useKeypad } from "./keypad.tsx";
import { PauseMenu } from "./pause-menu.tsx";
import { StatusBar } from "./readings.tsx";
import { GameResults, LevelResults } from "./results.tsx";
import { type Run, sameLevelAgain } from "./run.ts";
import { Solving } from "./solving.tsx";
import { canHint, Tools } from "./tools.tsx";
import { useCampaign } from "./use-campaign.ts";
import { useDevices } from "./use-devices.ts";
import { Watch } from "./watch.tsx";

const HINT_SECONDS = 20;

export interface PlayProps {
  app: AppGame;
  /** The first run. The screen goes on from there by itself. */
  run: Run;
  onLeave(): void;
  leaveLabel?: string;
  /** Key codes that leave at once, as `{ KeyT: "leave" }`. Keep its identity between renders. */
  extraKeys?: Readonly<Record<string, string>>;
  onWin?(attempt: Attempt): void;
}

function SwipeSurface({ attempt }: { attempt: Attempt }): VNode {
  return <div ref={useFingers(listenToSwipes, attempt)} class="swipe-surface" />;
}

/** A clicked button would keep the focus, and the next Space or Enter would press it again instead of playing. */
function keepFocusOffButtons(event: MouseEvent): void {
  if (!(event.target as Element).closest("dialog")) event.preventDefault();
}

/** At the very start of a built-in level there is no need to search. */
function recordedWin({ app, run, timeline }: Attempt): readonly Move[] | undefined {
  const recorded = timeline.position === 0 ? findPack(app, run.pack)?.wins[run.index] : undefined;
  return recorded && verifyWin(app.game, run.level, { seed: run.start.seed, moves: recorded.moves })?.moves;
}

export function PlayScreen({
  app,
  run: first,
  onLeave,
  leaveLabel = app.leaveLabel ?? "Quit",
  extraKeys,
  onWin,
}: PlayProps): VNode {
  useUpdates(store);
  const { attempt, outcome, play, quit } = useCampaign(app, first, onWin);
  const { run, world } = attempt;
  const [solving, setSolving] = useState(false);
  const [watched, setWatched] = useState<Win>();
  const stopWatching = (): void => setWatched(undefined);
  useBackToClose(watched !== undefined, stopWatching);
  const touch = useKeypad();
  useDevices(attempt, extraKeys, watched === undefined);

  const leave = (): void => {
    quit();
    onLeave();
  };
  const think = (thinking: boolean): void => {
    attempt.halt();
    attempt.setRunning(!thinking);
    setSolving(thinking);
  };
  const showWay = (moves: readonly Move[]): void => {
    think(false);
    attempt.assisted = true;
    attempt.setPaused(false);
    attempt.follow(moves);
  };
  const commands: Record<string, () => void> = {
    leave,
    begin: () => app.cardSeconds && attempt.begin(),
    sound: () => changeSettings({ sound: !settings().sound }),
    music: () => changeSettings({ music: !settings().music }),
    restart() {
      const allowed = app.takeBack === "undo" || run.mode !== "arcade";
      if (allowed && !attempt.won) play(sameLevelAgain(app, { ...run, assisted: attempt.assisted }, world));
    },
    hint() {
      if (!canHint(attempt) || !isPlaying(world)) return;
      const known = recordedWin(attempt);
      if (known) showWay(known);
      else think(true);
    },
    keep() {
      // The button is about to go, and would take the focus with it.
      topDialog()?.querySelector("button")?.focus();
      keepLevel(app, run.level).then((saved) => saved && notify(`Kept in "${KEPT_PACK_NAME}".`));
    },
  };
  attempt.onCommand = (command) => commands[command]?.();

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
  const { leftHanded, keypadSize } = settings();
  const ended = attempt.phase === "ended" ? outcome : undefined;
  return (
    <main
      class="play"
      data-game={app.game.id}
      data-phase={attempt.paused ? "paused" : attempt.phase}
      data-keypad={touch ? keypadSize : undefined}
      data-left-handed={leftHanded ? "" : undefined}
      onMouseDown={keepFocusOffButtons}
    >
      <Tools attempt={attempt} />
      <Board
        app={app}
        playback={attempt}
        levelIndex={run.index}
        label={`${app.title} board`}
        bar={<StatusBar attempt={attempt} />}
      >
        {app.Overlay && <app.Overlay attempt={attempt} />}
        <Banner attempt={attempt} outcome={outcome} touch={touch} />
      </Board>
      {app.swipes && <SwipeSurface attempt={attempt} />}
      {touch && <DirectionPad target={attempt} />}
      <div class="side">
        {app.Panel && <app.Panel attempt={attempt} />}
        {touch && app.buttons.length > 0 && <HeldButtons class="action-pad" target={attempt} buttons={app.buttons} />}
      </div>
      {attempt.paused && !solving && <PauseMenu attempt={attempt} leaveLabel={leaveLabel} onLeave={leave} />}
      {solving && (
        <Solving
          app={app}
          level={run.level}
          start={run.start}
          bytes={world.bytes}
          seconds={HINT_SECONDS}
          advice="Rewind a little and ask again, or restart."
          onSolved={showWay}
          onClose={() => think(false)}
        />
      )}
      {ended?.kind === "results" && (
        <LevelResults
          attempt={attempt}
          outcome={ended}
          leaveLabel={leaveLabel}
          onPlay={play}
          onWatch={setWatched}
          onLeave={leave}
        />
      )}
      {(ended?.kind === "victory" || ended?.kind === "game-over") && <GameResults attempt={attempt} onLeave={leave} />}
    </main>
  );
}
