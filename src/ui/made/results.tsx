/** What the results of a made level add to the usual ones. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { orderAfter } from "../../play/made/endless.ts";
import type { Run } from "../../play/run.ts";
import type { AppGame } from "../app-game.ts";
import { counted } from "../kit/text.ts";
import { useNewEndless } from "./endless-screen.tsx";
import { Making } from "./making.tsx";
import { studioOf } from "./studio.ts";

export function verdictOnDay(app: AppGame, date: string): string {
  const { calendar } = studioOf(app);
  const { current } = calendar.streak;
  if (!calendar.wasWonOnTime(date)) return "A past day does not count for your streak.";
  return current > 0 ? `Streak: ${counted(current, "day")}.`.replaceAll(" ", "\u00a0") : "";
}

export function MakingNext({ app, run }: { app: AppGame; run: Run }): VNode {
  return <Making job={useMemo(() => studioOf(app).workshop.order(orderAfter(run)), [run])} what="the next level" />;
}

export function EndlessAgain({ app }: { app: AppGame }): VNode {
  const { job, isWanted, start } = useNewEndless(app, true);
  return (
    <>
      <button type="button" class="primary" onClick={start}>
        Try again
      </button>
      {isWanted && <Making job={job} what="the first level" />}
    </>
  );
}
