/** Cards and captions. They have a place of their own beside the board, so they never hide it. */
import type { VNode } from "preact";
import { DAILY, ENDLESS, LESSONS } from "../../library/pack.ts";
import type { AttemptView } from "../../play/attempt.ts";
import { runLength } from "../../play/figures.ts";
import type { Run } from "../../play/run.ts";
import type { PlayProps } from "../app-game.ts";
import type { GameLook } from "../game-look.ts";
import { dayName } from "../kit/text.ts";
import { deviceInUse } from "../platform/device-in-use.ts";
import { anyControlPrompt, controlName } from "./control-names.ts";
import { useRemark } from "./remarks.ts";

const NOUNS = new Map([
  [LESSONS, "Lesson"],
  [ENDLESS, "Endless"],
]);

export function levelHeading({ words }: GameLook, run: Pick<Run, "mode" | "pack" | "place" | "index">): string {
  if (run.pack === DAILY) return dayName(run.place);
  if (run.pack === "") return run.mode === "test" ? "Test play" : "From a friend";
  return `${NOUNS.get(run.pack) ?? words.level} ${run.index + 1}`;
}

const raceLine = ({ rules, run }: AttemptView): string | undefined =>
  run.ghost && `Race the ghost: ${runLength(rules.game, run.ghost.length)}`;

export const showsLevelCard = ({ phase, rules }: AttemptView): boolean =>
  phase === "card" && rules.cardSeconds !== undefined;

/** A tap on the board does what a tap on the level card would. */
export function StartSurface({ session: { attempt }, tap }: PlayProps): VNode | null {
  return showsLevelCard(attempt) ? <div class="surface" aria-hidden="true" onClick={() => tap("begin")} /> : null;
}

function LevelCard({ app: { look }, session: { attempt }, tap }: PlayProps): VNode {
  const { run } = attempt;
  const chapter = look.chapterName?.(run.index, run.pack);
  return (
    <button type="button" class="card" tabIndex={-1} onClick={() => tap("begin")}>
      {run.note && <small class="note">{run.note}</small>}
      <small>
        {levelHeading(look, run)}
        {chapter && ` · ${chapter}`}
      </small>
      {run.level.name && <strong>{run.level.name}</strong>}
      {run.level.hint && <small>Pause for its hint</small>}
      {run.ghost && <small>{raceLine(attempt)}</small>}
      <small class="dim">
        {anyControlPrompt()}
        {attempt.countdown !== undefined && ` · ${attempt.countdown}`}
      </small>
    </button>
  );
}

function LossCard({ app, session: { attempt }, tap }: PlayProps): VNode {
  return (
    <div class="card loss" role="alert">
      <p>
        <strong>{app.rules.lossMessage(attempt.world)}</strong>
        {attempt.canRewind && <small>Hold {controlName(app, "rewind")} to go back</small>}
        {deviceInUse.value === "gamepad" && (
          <small>{attempt.canRewind ? "Pad A restarts" : `${controlName(app, "undo")} undoes`}</small>
        )}
      </p>
      <div class="row">
        {app.rules.takeBack === "undo" && (
          <button type="button" onClick={() => tap("undo")}>
            Undo
          </button>
        )}
        <button type="button" onClick={() => tap("restart")}>
          Restart
        </button>
      </div>
    </div>
  );
}

function captionOf(attempt: AttemptView): string | false {
  const { phase, takesTurns, run } = attempt;
  if (phase === "card")
    return [run.note, raceLine(attempt), !takesTurns && "Move to start"].filter(Boolean).join(" · ");
  if (takesTurns && attempt.following !== "coach") return false;
  if (attempt.following === "solver") return "Only a tight route was found. Move to take over";
  if (attempt.following) return "Move to take over";
  return phase === "rewinding" ? "Rewinding" : phase === "held" && "Move to carry on";
}

function Words(props: PlayProps): VNode {
  const { attempt, outcome } = props.session;
  const remark = useRemark(props.app.look, attempt);
  const { Guide } = props.app.views;
  const isInHand = !outcome && !attempt.following && attempt.phase !== "rewinding";
  const guide = Guide && isInHand && (attempt.hint || attempt.run.pack === LESSONS) && <Guide {...props} />;
  if (!guide && showsLevelCard(attempt)) return <LevelCard {...props} />;
  if (outcome?.kind === "stay" && attempt.phase !== "rewinding") return <LossCard {...props} />;
  // It stays when empty, as a screen reader announces only changes to a status that it already knows.
  return (
    <p class="caption" role="status">
      {remark ?? (guide || captionOf(attempt))}
    </p>
  );
}

export function Banner(props: PlayProps): VNode {
  const { Advice } = props.app.views;
  const words = <Words {...props} />;
  return (
    <div class="words">{!props.session.attempt.paused && (Advice ? <Advice {...props}>{words}</Advice> : words)}</div>
  );
}
