/** What a puzzle says beside its board: a hint that was asked for, or that the position is lost. */
import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { isDirection } from "../../engine/game.ts";
import type { Hint } from "../../play/hints.ts";
import type { PuzzleAid } from "../../play/puzzles/aid.ts";
import { wayBack } from "../../play/puzzles/way-back.ts";
import type { Session } from "../../play/session.ts";
import type { HintMarks } from "../../render/hint-marks.ts";
import type { GameViews, PlayProps } from "../app-game.ts";
import { settings } from "../saved.ts";

function Note({ children, verb, onAct }: { children: ComponentChildren; verb: string; onAct(): void }): VNode {
  return (
    <div class="card loss advice">
      <p role="status">{children}</p>
      <div class="row">
        <button type="button" onClick={onAct}>
          {verb}
        </button>
      </div>
    </div>
  );
}

/** How far along a hint's walk the player has come, and whether he is on it now. */
function useProgress({ attempt }: Session, { steps: [{ path }] }: Hint): { reached: number; isOnPath: boolean } {
  const progress = useMemo(() => {
    let reached = 0;
    return computed(() => {
      attempt.movements.value;
      const { x, y } = (attempt.rules.aid as PuzzleAid).playerTile(attempt.world);
      const places = path.flatMap((point, index) => (point.x === x && point.y === y ? index : []));
      // A walk may come by one place twice.
      reached = places.find((index) => index >= reached) ?? places.at(-1) ?? reached;
      return { reached, isOnPath: places.length > 0 };
    });
  }, [path]);
  return progress.value;
}

function HintNote({ session, lens, tap, hint, marks }: PlayProps & { hint: Hint; marks: HintMarks }): VNode {
  const [walk, deed] = hint.steps;
  const { reached, isOnPath } = useProgress(session, hint);
  const here = walk.path[reached];
  const dots = walk.path.slice(reached).filter(({ x, y }) => !isOnPath || x !== here.x || y !== here.y);
  useLayoutEffect(() => {
    lens.hint = (painter) => {
      marks.trail(painter, dots);
      if (isDirection(deed.action)) marks.arrow(painter, deed.action, deed.path[0]);
      else marks.cross(painter, deed.path[0]);
    };
    return () => {
      lens.hint = undefined;
    };
  });
  const words = hint.words ?? "take the last step";
  return (
    <Note verb="Show me" onAct={() => tap("hint")}>
      {dots.length > 0 ? `Follow the dots, and ${words}` : words[0].toUpperCase() + words.slice(1)}.
      {hint.meetsRiddle && " A riddle is in the way."}
    </Note>
  );
}

export const adviceWith =
  (marks: HintMarks): NonNullable<GameViews["Advice"]> =>
  ({ children, ...props }) => {
    const { session } = props;
    const { attempt } = session;
    const aid = session.rules.aid as PuzzleAid;
    const { isLost, wasNeverWinnable } = useMemo(() => {
      const check = aid.lossCheck(attempt.run.level);
      return {
        isLost: computed(() => {
          attempt.movements.value;
          return settings().warnsOfLoss && check(attempt.world);
        }),
        wasNeverWinnable: computed(() => check(attempt.rules.game.createWorld(attempt.run.level, attempt.start))),
      };
    }, [attempt]);
    if (session.outcome || attempt.following) return children;
    if (isLost.value && wasNeverWinnable.value)
      return (
        <p class="caption" role="status">
          This cannot be won, even from the start.
        </p>
      );
    if (isLost.value) {
      return (
        <Note verb="Go back" onAct={() => session.send({ type: "go-back", position: wayBack(attempt, aid) })}>
          This can no longer be won.
        </Note>
      );
    }
    return attempt.hint ? <HintNote {...props} hint={attempt.hint} marks={marks} /> : children;
  };
