/** What the results of a made level add to the usual ones. */
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { DAILY } from "../../library/pack.ts";
import type { AttemptView } from "../../play/attempt.ts";
import { orderAfter } from "../../play/made/endless.ts";
import type { Job } from "../../play/made/workshop.ts";
import type { AppGame, PlayProps } from "../app-game.ts";
import { counted } from "../kit/text.ts";
import { useNewEndless } from "./endless-screen.tsx";
import { Making, STARTING } from "./making.tsx";
import { studioOf } from "./studio.ts";

/** The day whose level is being played, from the calendar or from a friend's link. */
export function dateOf(app: AppGame, { run, key }: AttemptView): string | undefined {
  if (run.pack === DAILY) return run.place;
  const calendar = run.mode === "single" && app.views.createMaker ? studioOf(app).calendar : undefined;
  return calendar?.dates.find((date) => calendar.placeOn(date)?.key === key);
}

export function verdictOnDay(app: AppGame, date: string): string {
  const { calendar } = studioOf(app);
  const { current } = calendar.streak;
  if (!calendar.wasWonOnTime(date)) return "A past day does not count for your streak.";
  return current > 0 ? `Streak: ${counted(current, "day")}.`.replaceAll(" ", "\u00a0") : "";
}

interface StartProps {
  label: string;
  job: Job;
  what: string;
  isWanted: boolean;
  start(): void;
}

/** The main button, for a level that may not have been made yet. */
const StartButton = ({ label, job, what, isWanted, start }: StartProps): VNode => (
  <>
    <button type="button" class="primary" onClick={start}>
      {isWanted ? STARTING : label}
    </button>
    {isWanted && <Making job={job} what={what} />}
  </>
);

export function NextEndless({ app, session }: PlayProps): VNode {
  const { run } = session.attempt;
  const job = useMemo(() => studioOf(app).workshop.order(orderAfter(run)), [run]);
  const [isWanted, setWanted] = useState(false);
  const start = (): void => {
    setWanted(true);
    session.send({ type: "next" });
  };
  return <StartButton label="Next level" job={job} what="the next level" isWanted={isWanted} start={start} />;
}

export function EndlessAgain({ app }: { app: AppGame }): VNode {
  return <StartButton label="Try again" what="the first level" {...useNewEndless(app, true)} />;
}
