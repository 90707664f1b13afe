import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Win } from "../../engine/replay.ts";
import type { Reading } from "../app-game.ts";
import { bestRunOf, runLength } from "../bests.ts";
import { Dialog } from "../kit/dialog.tsx";
import { clockTime, padScore } from "../kit/text.ts";
import { parOf, progressIn } from "../library.ts";
import { ShareButton } from "../share.tsx";
import type { Attempt } from "./attempt.ts";
import type { Outcome } from "./outcome.ts";
import { Readings } from "./readings.tsx";
import { type Run, sameLevelAgain } from "./run.ts";
import { canKeep } from "./tools.tsx";

interface ResultsProps {
  attempt: Attempt;
  outcome: Outcome;
  leaveLabel: string;
  onPlay(run: Run): void;
  onWatch(win: Win): void;
  onLeave(): void;
}

function verdictOn(attempt: Attempt, outcome: Outcome): string {
  const { run, assisted, playedSeconds, timeline } = attempt;
  if (assisted) return "Assisted, so it does not count as a best.";
  const lead = run.ghost && run.ghost.ticks - timeline.position;
  const race =
    lead === undefined ? "" : ["The ghost was quicker.", "A dead heat!", "You beat the ghost!"][Math.sign(lead) + 1];
  const par = playedSeconds <= (parOf(attempt.app, run.pack, run.index) ?? -1) ? "Under par!" : "";
  return [race, par, outcome.newBestRun ? "Your best yet!" : ""].join(" ").trim();
}

function winReadings(attempt: Attempt): Reading[] {
  const time: Reading = ["Time", clockTime(attempt.playedSeconds, !attempt.takesTurns)];
  return [time, ...(attempt.app.results?.(attempt) ?? [])];
}

export function LevelResults({ attempt, outcome, leaveLabel, onPlay, onWatch, onLeave }: ResultsProps): VNode {
  const { app, run, world } = attempt;
  const { next } = outcome;
  const best = useMemo(() => bestRunOf(app, run.level)?.win, [attempt]);
  const par = parOf(app, run.pack, run.index);
  const readings = winReadings(attempt);
  if (par !== undefined) readings.push(["Par", clockTime(par)]);
  if (run.ghost) readings.push(["Ghost", runLength(app.game, run.ghost.ticks)]);
  if (best) readings.push(["Best", runLength(app.game, best.ticks)]);
  const again = (ghost = run.ghost): void => onPlay(sameLevelAgain(app, { ...run, ghost }, world));
  const leave = (
    <button type="button" class={run.mode === "test" ? "primary" : undefined} onClick={onLeave}>
      {leaveLabel}
    </button>
  );
  // Leaving an arcade game loses what is carried, which a stray Escape must not do.
  const close = next && run.mode === "arcade" ? () => onPlay(next) : onLeave;
  return (
    <Dialog title={`${app.words.level} complete`} class="triumph" onClose={close}>
      <Readings class="figures" readings={readings} />
      <p class="verdict">{verdictOn(attempt, outcome)}</p>
      <div class="menu">
        {run.mode === "test" && leave}
        {next && (
          <button type="button" class="primary" onClick={() => onPlay(next)}>
            Next {app.words.level.toLowerCase()}
          </button>
        )}
        <button type="button" onClick={() => again()}>
          Play again
        </button>
        {canKeep(attempt) && (
          <button type="button" onClick={() => attempt.onCommand("keep")}>
            Keep level
          </button>
        )}
        {best && attempt.canRewind && (
          <button type="button" onClick={() => again(best)}>
            Race best
          </button>
        )}
        {best && (
          <>
            <button type="button" onClick={() => onWatch(best)}>
              Watch best
            </button>
            <ShareButton app={app} level={run.level} win={best}>
              Share best
            </ShareButton>
          </>
        )}
        {app.MenuExtras && <app.MenuExtras attempt={attempt} />}
        {run.mode !== "test" && leave}
      </div>
    </Dialog>
  );
}

/** Game over, or victory. */
export function GameResults({ attempt, onLeave }: Pick<ResultsProps, "attempt" | "onLeave">): VNode {
  const { app, run, world, won, assisted } = attempt;
  const score = app.scoreOf?.(world);
  const { bestScore } = progressIn(app, run.pack);
  const readings: Reading[] = won && app.stopsForResults ? winReadings(attempt) : [];
  if (!won) readings.push([app.words.level, run.index + 1]);
  if (score !== undefined) readings.push(["Score", padScore(score)], ["Best", padScore(bestScore)]);
  const record = score && score >= bestScore ? "Your best score!" : "";
  return (
    <Dialog title={won ? "You win!" : "Game over"} class={won ? "triumph" : "defeat"} onClose={onLeave}>
      {won ? app.Ending && <app.Ending app={app} /> : <p>{app.lossMessage(world)}</p>}
      <Readings class="figures" readings={readings} />
      <p class="verdict">{assisted ? "Assisted, so it does not count as a best." : record}</p>
      <div class="menu">
        <button type="button" class="primary" onClick={onLeave}>
          Title screen
        </button>
        {won && app.MenuExtras && <app.MenuExtras attempt={attempt} />}
      </div>
    </Dialog>
  );
}
