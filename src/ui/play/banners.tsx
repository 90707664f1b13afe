/** Words over the board that do not stop the player from seeing or playing it. */
import type { VNode } from "preact";
import { isPadCode, keyName } from "../../input/bindings.ts";
import { runLength } from "../bests.ts";
import { BUILT_IN } from "../library.ts";
import { keysOf } from "../saved.ts";
import type { Attempt } from "./attempt.ts";
import type { Outcome } from "./outcome.ts";

export function firstKey(attempt: Attempt, command: string): string {
  const code = keysOf(attempt.app)[command]?.find((candidate) => !isPadCode(candidate));
  return code ? keyName(code) : "";
}

export function levelHeading({ app, run }: Attempt): string {
  if (run.pack === "") return run.mode === "test" ? "Test play" : "From a friend";
  return `${app.words.level} ${run.index + 1}`;
}

interface BannerProps {
  attempt: Attempt;
  outcome: Outcome | undefined;
  touch: boolean;
}

const raceLine = ({ app, run }: Attempt): string | undefined =>
  run.ghost && `Race the ghost: ${runLength(app.game, run.ghost.ticks)}`;

function LevelCard({ attempt, touch }: BannerProps): VNode {
  const { app, run } = attempt;
  const chapter = run.pack === BUILT_IN && app.chapterName?.(run.index);
  return (
    <button type="button" class="card" tabIndex={-1} onClick={() => attempt.begin()}>
      {run.note && <small class="note">{run.note}</small>}
      <small>
        {levelHeading(attempt)}
        {chapter && ` · ${chapter}`}
      </small>
      {run.level.name && <strong>{run.level.name}</strong>}
      {run.ghost && <small>{raceLine(attempt)}</small>}
      <small class="dim">{touch ? "Tap to start" : "Press any key"}</small>
    </button>
  );
}

function LossCard({ attempt, touch }: BannerProps): VNode {
  const { app, world } = attempt;
  return (
    <div class="card" role="alert">
      <strong>{app.lossMessage(world)}</strong>
      {attempt.canRewind && <small>Hold {touch ? "Rewind" : firstKey(attempt, "rewind")} to go back</small>}
      <div class="row">
        {app.takeBack === "undo" && (
          <button type="button" onClick={() => attempt.tap("undo")}>
            Undo
          </button>
        )}
        <button type="button" onClick={() => attempt.tap("restart")}>
          Restart
        </button>
      </div>
    </div>
  );
}

function captionOf(attempt: Attempt): string | false {
  const { phase, takesTurns, run } = attempt;
  if (phase === "card")
    return [run.note, raceLine(attempt), !takesTurns && "Move to start"].filter(Boolean).join(" · ");
  if (takesTurns) return false;
  if (attempt.following) return "Move to take over";
  return phase === "rewinding" ? "Rewinding" : phase === "held" && "Move to carry on";
}

export function Banner(props: BannerProps): VNode | null {
  const { attempt, outcome } = props;
  if (attempt.paused) return null;
  // A level that waits for a move is there to be studied, so no card covers it.
  if (attempt.phase === "card" && attempt.app.cardSeconds) return <LevelCard {...props} />;
  if (outcome?.kind === "stay") return <LossCard {...props} />;
  const text = captionOf(attempt);
  return text ? (
    <p class="caption" role="status">
      {text}
    </p>
  ) : null;
}
