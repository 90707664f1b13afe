/** The end of a level, of a pack, or of a game. */
import type { ComponentChildren, VNode } from "preact";
import type { Win } from "../../engine/replay.ts";
import { BUILT_IN, ENDLESS, LESSONS, type Pack } from "../../library/pack.ts";
import { clockTime, parText, runLength } from "../../play/figures.ts";
import { collectionFor } from "../../play/keeping.ts";
import type { Choice } from "../../play/lobby.ts";
import { countMedals, medalsFor } from "../../play/medals.ts";
import { MODES } from "../../play/modes.ts";
import { indexIn } from "../../play/outcome.ts";
import { parOf } from "../../play/standing.ts";
import { verdictOnGame, verdictOnLevel } from "../../play/verdict.ts";
import type { PlayProps } from "../app-game.ts";
import { Dialog } from "../kit/dialog.tsx";
import { type Reading, Readings } from "../kit/readings.tsx";
import { padScore } from "../kit/text.ts";
import { EditButton, KeepButton } from "../made/keeping.tsx";
import { dateOf, EndlessAgain, NextEndless, verdictOnDay } from "../made/results.tsx";
import { ShareResult } from "../made/share-result.tsx";
import { returnTo } from "../router.ts";
import { ShareButton } from "../share.tsx";
import { launch } from "./launch.tsx";
import { Medals } from "./medals.tsx";
import type { MenuProps } from "./pause-menu.tsx";

type ResultsProps = MenuProps & { onWatch(win: Win): void };

const item = (label: string, onClick: () => void, isMain = false): VNode => (
  <button type="button" class={isMain ? "primary" : undefined} onClick={onClick}>
    {label}
  </button>
);

function scoreReadings({ app, session: { attempt, holdings } }: PlayProps): Reading[] {
  const score = app.rules.scoreOf?.(attempt.world);
  const best = holdings.progress.bestScore(attempt.run.pack);
  return score === undefined
    ? []
    : [
        ["Score", padScore(score)],
        ["Best score", padScore(best)],
      ];
}

function runReadings({ app, session }: PlayProps, best: Win | undefined): Reading[] {
  const { run, playedSeconds, takesTurns } = session.attempt;
  const par = parOf(session.holdings, session.attempt);
  const readings: Reading[] = [
    ["Time", clockTime(playedSeconds, !takesTurns)],
    ...(app.views.results?.(session) ?? []),
  ];
  if (par !== undefined) readings.push(["Par", parText(app.rules.game, par)]);
  if (run.ghost) readings.push(["Ghost", runLength(app.rules.game, run.ghost.length)]);
  if (best) readings.push(["Best", runLength(app.rules.game, best.length)]);
  return readings;
}

/** The chapter that this level is the last of, if it is. */
function chapterEnded({ app: { look }, session: { attempt, holdings } }: PlayProps): string | undefined {
  const { pack, index } = attempt.run;
  const name = look.chapterName?.(index, pack);
  const isLast = !holdings.shelf.find(pack)?.places[index + 1] || look.chapterName?.(index + 1, pack) !== name;
  return isLast ? name : undefined;
}

function headingAndStory(props: PlayProps): [string, ComponentChildren] {
  const {
    app: { look, views },
    session: { attempt, outcome, holdings },
  } = props;
  const { run } = attempt;
  const [chapter, pack] = [chapterEnded(props), holdings.shelf.find(run.pack)];
  if (run.pack === LESSONS) {
    return outcome?.next
      ? ["Lesson complete", null]
      : ["You are ready", <p key="ready">That is every trick you need.</p>];
  }
  if (outcome?.kind === "victory") return ["You win!", views.Ending && <views.Ending key="ending" look={look} />];
  if (pack && chapter && views.ChapterEnding) {
    const { won, of } = countMedals(
      holdings,
      pack.places.filter((_, index) => look.chapterName?.(index, pack.id) === chapter),
    );
    const story = (
      <views.ChapterEnding
        key="chapter"
        look={look}
        packId={pack.id}
        levelIndex={run.index}
        medals={`${won} of ${of}`}
      />
    );
    return [`${chapter} cleared`, story];
  }
  const noun = look.words.level;
  const tally = pack && `${holdings.progress.countWon(pack)} of ${pack.places.length}`;
  const isShort = outcome?.kind === "pack-end" && tally;
  return [
    `${noun} complete`,
    isShort && (
      <p key="end">
        That was the last {noun.toLowerCase()}. You have won {tally}.
      </p>
    ),
  ];
}

function Triumph({ leaveLabel, onLeave, onWatch, ...props }: ResultsProps): VNode {
  const { app, session } = props;
  const { attempt, outcome, holdings } = session;
  const { run, canRewind, canRestart } = attempt;
  const { shelf, progress, replays, coach } = holdings;
  const best = replays.bestOf(run.level)?.win;
  const place = parOf(holdings, attempt) !== undefined && { key: attempt.key, level: run.level };
  const [heading, story] = headingAndStory(props);
  const [collection, date] = [collectionFor(run), dateOf(app, attempt)];
  const isGameEnd = outcome?.kind !== "results";
  const tally = MODES[run.mode].hasStakes && !isGameEnd && app.views.Tally && <app.views.Tally {...props} />;
  const verdicts = [
    verdictOnLevel(attempt, outcome?.newBestRun, holdings),
    isGameEnd && verdictOnGame(attempt, holdings),
    date && verdictOnDay(app, date),
  ];
  const graduates = run.pack === LESSONS && !outcome?.next;
  const conquers = run.pack === BUILT_IN && outcome?.kind === "victory";
  const campaign = graduates ? shelf.builtIn : conquers ? shelf.campaigns[1] : undefined;
  const leaveIsMain = run.mode === "test" || isGameEnd;
  const leave = item(isGameEnd ? "Title screen" : leaveLabel, onLeave, leaveIsMain && !campaign);
  const race = (ghost: Win | undefined) => (): void => session.send({ type: "again", ghost });
  const startCampaign = (pack: Pack) => (): void => {
    shelf.choose(pack.id);
    launch(app, { mode: "arcade", pack, index: progress.startingLevel(pack) }, true);
  };
  const noun = run.pack === LESSONS ? "lesson" : app.look.words.level.toLowerCase();
  return (
    <Dialog title={heading} class="results triumph" onClose={onLeave}>
      <div>
        {story}
        {app.rules.files && <Readings class="figures" readings={runReadings(props, best)} />}
        {place && (
          <Medals holdings={holdings} place={place} known={medalsFor(holdings, place, outcome?.bestBefore)} large />
        )}
        {!story && tally}
      </div>
      <div>
        {/* Side by side, the first column has room for the story or the tally. */}
        {story && tally}
        {isGameEnd && <Readings class="figures" readings={scoreReadings(props)} />}
        <p class="verdict">{[...new Set(verdicts)].filter(Boolean).join(" ")}</p>
        <div class="menu">
          {campaign && item(`Play ${campaign.name}`, startCampaign(campaign), true)}
          {leaveIsMain && leave}
          {run.pack === ENDLESS ? (
            <NextEndless {...props} />
          ) : (
            outcome?.next && item(`Next ${noun}`, () => session.send({ type: "next" }), true)
          )}
          {date && <ShareResult app={app} date={date} />}
          {canRestart && !isGameEnd && item("Play again", race(run.ghost))}
          {collection && !date && <KeepButton app={app} level={run.level} collection={collection} />}
          {run.pack === ENDLESS && <EditButton app={app} level={run.level} />}
          {canRewind && best && item("Race best", race(best))}
          {canRewind && place && coach.lengthFor(place) && item("Race coach", () => race(coach.winOf(run.level))())}
          {best && item("Watch best", () => onWatch(best))}
          {date && item("Calendar", () => returnTo(`/${app.id}/daily`))}
          {best && !date && (
            <ShareButton app={app} level={run.level} win={best}>
              Share best
            </ShareButton>
          )}
          {app.views.MenuExtras && <app.views.MenuExtras {...props} />}
          {!leaveIsMain && leave}
        </div>
      </div>
    </Dialog>
  );
}

function GameOver({ onLeave, ...props }: ResultsProps): VNode {
  const {
    app,
    session: { attempt, holdings },
  } = props;
  const { run, world } = attempt;
  const pack = holdings.shelf.find(run.pack);
  const index = pack ? indexIn(pack, app.rules, run) : -1;
  const again = (mode: Choice["mode"]) => (): unknown => pack && launch(app, { mode, pack, index }, true);
  return (
    <Dialog title="Game over" class="results defeat" onClose={onLeave}>
      <div>
        <p>{app.rules.lossMessage(world)}</p>
        <Readings class="figures" readings={[[app.look.words.level, run.index + 1], ...scoreReadings(props)]} />
        <p class="verdict">{verdictOnGame(attempt, holdings)}</p>
      </div>
      <div class="menu">
        {run.pack === ENDLESS && (
          <>
            <EndlessAgain app={app} />
            <KeepButton app={app} level={run.level} />
            <EditButton app={app} level={run.level} />
          </>
        )}
        {index >= 0 && item("Try again", again("arcade"), true)}
        {index >= 0 && app.rules.takeBack === "rewind" && item("Practise this level", again("practice"))}
        {/* biome-ignore lint/a11y/noAutofocus: as in the manual, Enter goes back to the title screen */}
        <button autoFocus type="button" onClick={onLeave}>
          Title screen
        </button>
      </div>
    </Dialog>
  );
}

export const Results = (props: ResultsProps): VNode =>
  props.session.attempt.won ? <Triumph {...props} /> : <GameOver {...props} />;
