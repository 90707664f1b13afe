/** What a puzzle says beside its board: a hint that was asked for, or that the position is lost. */
import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { isDirection } from "../../engine/game.ts";
import type { Hint } from "../../play/hints.ts";
import type { PuzzleAid } from "../../play/puzzles/aid.ts";
import { wayBack } from "../../play/puzzles/way-back.ts";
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

function HintNote({ lens, tap, hint, marks }: PlayProps & { hint: Hint; marks: HintMarks }): VNode {
  const [walk, deed] = hint.steps;
  useLayoutEffect(() => {
    lens.hint = (painter) => {
      marks.trail(painter, walk.path);
      if (isDirection(deed.action)) marks.arrow(painter, deed.action, deed.path[0]);
      else marks.cross(painter, deed.path[0]);
    };
    return () => {
      lens.hint = undefined;
    };
  }, [hint]);
  const walks = walk.path.some(({ x, y }) => x !== walk.path[0].x || y !== walk.path[0].y);
  const words = hint.words ?? "take the last step";
  return (
    <Note verb="Show me" onAct={() => tap("hint")}>
      {walks ? `Follow the dots, and ${words}` : words[0].toUpperCase() + words.slice(1)}.
    </Note>
  );
}

export const adviceWith =
  (marks: HintMarks): NonNullable<GameViews["Advice"]> =>
  ({ children, ...props }) => {
    const { session } = props;
    const { attempt } = session;
    const aid = session.rules.aid as PuzzleAid;
    const isLost = useMemo(() => {
      const check = aid.lossCheck(attempt.run.level);
      return computed(() => {
        attempt.movements.value;
        return settings().warnsOfLoss && attempt.timeline.position > 0 && check(attempt.world);
      });
    }, [attempt]);
    if (session.outcome || attempt.following) return children;
    if (isLost.value) {
      return (
        <Note verb="Go back" onAct={() => session.send({ type: "go-back", position: wayBack(attempt, aid) })}>
          This can no longer be won.
        </Note>
      );
    }
    return attempt.hint ? <HintNote {...props} hint={attempt.hint} marks={marks} /> : children;
  };
