/** Hints and demonstrations: a route that is known already where there is one, and otherwise a search from here. */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Move } from "../../engine/script.ts";
import { hintFrom, restOfRoute } from "../../play/hints.ts";
import { knownRoute, rememberRoute } from "../../play/puzzles/known-routes.ts";
import { hintAtDeed } from "../../play/puzzles/next-deed.ts";
import { wayBack } from "../../play/puzzles/way-back.ts";
import type { Route } from "../../solver/solver.ts";
import type { PlayProps } from "../app-game.ts";
import { Solving } from "./solving.tsx";

const SEARCH_SECONDS = 20;

export type Help = "hint" | "demonstration";

/** It is rendered while the level is held up for help. */
export function Coaching({ app, session, wanted }: PlayProps & { wanted: Help }): VNode | null {
  const { attempt, holdings } = session;
  const { run, start, timeline } = attempt;
  const { aid } = session.rules;
  const give = (moves: readonly Move[], isTight: boolean): void => {
    if (wanted === "demonstration") session.send({ type: "demonstrate", moves, isTight });
    else
      session.send({ type: "hint", hint: aid ? hintAtDeed(attempt, moves, aid) : hintFrom(attempt, moves, isTight) });
  };
  const known = useMemo(() => {
    if (aid) return knownRoute(attempt, holdings, aid);
    const recorded = holdings.coach.winOf(run.level, start.seed);
    return recorded && restOfRoute(attempt, recorded.moves);
  }, []);
  useLayoutEffect(() => known && give(known, false), []);
  if (known) return null;

  const onSolved = ({ moves, isCoached }: Route): void => {
    if (aid) rememberRoute(attempt, moves);
    give(moves, !isCoached && !aid);
  };
  const close = (): void => session.send({ type: "hold", holdup: undefined });
  const goBack =
    aid && timeline.position > 0
      ? (): void => {
          close();
          session.send({ type: "go-back", position: wayBack(attempt, aid) });
        }
      : undefined;
  return (
    <Solving
      createSolver={app.views.createSolver}
      level={run.level}
      start={start}
      bytes={attempt.world.bytes}
      seconds={SEARCH_SECONDS}
      coach
      advice={{
        unknown: `${aid ? "Undo" : "Rewind"} a little and ask again, or restart.`,
        riddle: "Answer it yourself, then ask again.",
      }}
      onSolved={onSolved}
      onGoBack={goBack}
      onClose={close}
    />
  );
}
