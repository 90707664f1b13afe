import type { VNode } from "preact";
import type { Win } from "../../engine/replay.ts";
import { clockTime, runLength } from "../../play/figures.ts";
import { parOf, verdictOnGame, verdictOnLevel } from "../../play/verdict.ts";
import type { PlayProps } from "../app-game.ts";
import { Dialog } from "../kit/dialog.tsx";
import { type Reading, Readings } from "../kit/readings.tsx";
import { padScore } from "../kit/text.ts";
import { ShareButton } from "../share.tsx";
import type { MenuProps } from "./pause-menu.tsx";
import { canKeep } from "./tools.tsx";

function winReadings({ app, session }: PlayProps): Reading[] {
  const { playedSeconds, takesTurns } = session.attempt;
  return [["Time", clockTime(playedSeconds, !takesTurns)], ...(app.views.results?.(session) ?? [])];
}

export function LevelResults({
  leaveLabel,
  onLeave,
  onKeep,
  onWatch,
  ...props
}: MenuProps & { onWatch(win: Win): void }): VNode {
  const { app, session } = props;
  const { attempt, outcome, holdings } = session;
  const { run } = attempt;
  const { game } = app.rules;
  const noun = app.look.words.level;
  const best = holdings.replays.bestOf(run.level)?.win;
  const par = parOf(holdings, run);
  const readings = winReadings(props);
  if (par !== undefined) readings.push(["Par", clockTime(par)]);
  if (run.ghost) readings.push(["Ghost", runLength(game, run.ghost.length)]);
  if (best) readings.push(["Best", runLength(game, best.length)]);
  const leave = (
    <button type="button" class={run.mode === "test" ? "primary" : undefined} onClick={onLeave}>
      {leaveLabel}
    </button>
  );
  return (
    <Dialog title={`${noun} complete`} class="triumph" onClose={onLeave}>
      <Readings class="figures" readings={readings} />
      <p class="verdict">{verdictOnLevel(attempt, outcome?.newBestRun, holdings)}</p>
      <div class="menu">
        {run.mode === "test" && leave}
        {outcome?.next && (
          <button type="button" class="primary" onClick={() => session.send({ type: "next" })}>
            Next {noun.toLowerCase()}
          </button>
        )}
        <button type="button" onClick={() => session.send({ type: "again" })}>
          Play again
        </button>
        {canKeep(session) && (
          <button type="button" onClick={onKeep}>
            Keep level
          </button>
        )}
        {best && attempt.canRewind && (
          <button type="button" onClick={() => session.send({ type: "again", ghost: best })}>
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
        {app.views.MenuExtras && <app.views.MenuExtras {...props} />}
        {run.mode !== "test" && leave}
      </div>
    </Dialog>
  );
}

function StillToWin({ app: { look }, session: { attempt, holdings } }: PlayProps): VNode | null {
  const pack = holdings.shelf.find(attempt.run.pack);
  const noun = look.words.level.toLowerCase();
  return pack ? (
    <p>
      That was the last {noun}. You have won {holdings.progress.countWon(pack)} of {pack.places.length}.
    </p>
  ) : null;
}

/** Game over, or the end of a pack. */
export function GameResults({ onLeave, ...props }: MenuProps): VNode {
  const { app, session } = props;
  const { rules, look, views } = app;
  const { attempt, outcome, holdings } = session;
  const { run, world, won } = attempt;
  const score = rules.scoreOf?.(world);
  const readings: Reading[] = won && rules.stopsForResults ? winReadings(props) : [];
  if (!won) readings.push([look.words.level, run.index + 1]);
  if (score !== undefined)
    readings.push(["Score", padScore(score)], ["Best", padScore(holdings.progress.bestScore(run.pack))]);
  const isVictory = outcome?.kind === "victory";
  const title = isVictory ? "You win!" : won ? `${look.words.level} complete` : "Game over";
  return (
    <Dialog title={title} class={won ? "triumph" : "defeat"} onClose={onLeave}>
      {isVictory ? (
        views.Ending && <views.Ending look={look} />
      ) : won ? (
        <StillToWin {...props} />
      ) : (
        <p>{rules.lossMessage(world)}</p>
      )}
      <Readings class="figures" readings={readings} />
      <p class="verdict">{verdictOnGame(attempt, holdings)}</p>
      <div class="menu">
        <button type="button" class="primary" onClick={onLeave}>
          Title screen
        </button>
        {won && views.MenuExtras && <views.MenuExtras {...props} />}
      </div>
    </Dialog>
  );
}
