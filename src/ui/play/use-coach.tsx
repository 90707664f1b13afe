/** Hints and demonstrations: the coach's recorded route where there is one, and otherwise a search from here. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { offersHints } from "../../play/hints.ts";
import type { Session } from "../../play/session.ts";
import type { Route } from "../../solver/solver.ts";
import type { AppGame } from "../app-game.ts";
import { later } from "../kit/later.tsx";

const SEARCH_SECONDS = 20;

const Solving = later(async () => (await import("./solving.tsx")).Solving);

type Help = "hint" | "demonstration";

export interface Coaching {
  ask(help: Help): void;
  /** The dialog of a search under way. */
  readonly search: VNode | false;
}

export function useCoach({ views }: AppGame, session: Session): Coaching {
  const { attempt, holdings } = session;
  const wanted = useRef<Help>("hint");
  useLayoutEffect(() => void holdings.coach.load(), [holdings]);
  const give = ({ moves, isCoached }: Route): void =>
    session.send({ type: wanted.current === "hint" ? "hint" : "demonstrate", moves, isTight: !isCoached });
  return {
    ask(help) {
      const { following, run } = session.attempt;
      if (!views.createSolver || (help === "hint" ? !offersHints(run) : following)) return;
      wanted.current = help;
      session.send({ type: "seek-help" });
      const { timeline, start, holdup } = session.attempt;
      const recorded = holdup === "solver" && timeline.position === 0 && holdings.coach.winOf(run.level, start.seed);
      if (recorded) give({ moves: [...recorded.moves], isCoached: true });
    },
    search: attempt.holdup === "solver" && (
      <Solving
        createSolver={views.createSolver}
        level={attempt.run.level}
        start={attempt.start}
        bytes={attempt.world.bytes}
        seconds={SEARCH_SECONDS}
        coach
        advice="Rewind a little and ask again, or restart."
        onSolved={give}
        onClose={() => session.send({ type: "hold", holdup: undefined })}
      />
    ),
  };
}
