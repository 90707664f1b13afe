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

function LevelCard({ attempt, touch }: BannerProps): VNode {
  const { app, run } = attempt;
  const chapter = run.pack === BUILT_IN && app.chapterName?.(run.index);
  const anyKey = touch ? "Tap to start" : "Press any key";
  return (
    <button type="button" class="card" tabIndex={-1} onClick={() => attempt.begin()}>
      {run.note && <small class="note">{run.note}</small>}
      <small>
        {levelHeading(attempt)}
        {chapter && ` · ${chapter}`}
      </small>
      {run.level.name && <strong>{run.level.name}</strong>}
      {run.ghost && <small>Race the ghost: {runLength(app.game, run.ghost.ticks)}</small>}
      <small class="dim">{app.cardSeconds ? anyKey : "Move to start"}</small>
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

export function Banner(props: BannerProps): VNode | null {
  const { attempt, outcome } = props;
  if (attempt.paused) return null;
  if (attempt.phase === "card") return <LevelCard {...props} />;
  if (outcome?.kind === "stay") return <LossCard {...props} />;
  if (attempt.takesTurns) return null;
  const held = attempt.phase === "held" && "Move to carry on";
  const text = attempt.following ? "Move to take over" : attempt.phase === "rewinding" ? "Rewinding" : held;
  return text ? (
    <p class="caption" role="status">
      {text}
    </p>
  ) : null;
}
