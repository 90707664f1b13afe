import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Place } from "../../library/pack.ts";
import { isDate } from "../../maker/dates.ts";
import { dailyOrder } from "../../maker/order.ts";
import { gameOn } from "../../play/made/daily.ts";
import type { AppGame, ScreenProps } from "../app-game.ts";
import { Message, Page } from "../kit/page.tsx";
import { dayName } from "../kit/text.ts";
import { explain } from "../kit/toast.tsx";
import { playPath } from "../play/launch.tsx";
import { navigate } from "../router.ts";
import { lobby } from "../saved.ts";
import { CalendarScreen, turnTo } from "./calendar-screen.tsx";
import { Making } from "./making.tsx";
import { studioOf } from "./studio.ts";

/** Makes a day's level if need be, and gives way to its game. */
function OpenDay({ app, date }: { app: AppGame; date: string }): VNode | null {
  const { calendar, workshop } = studioOf(app);
  const job = useMemo(() => (calendar.placeOn(date) ? undefined : workshop.order(dailyOrder(date))), []);
  const [fault, setFault] = useState<string>();
  useLayoutEffect(() => {
    turnTo(date);
    let isWanted = true;
    const open = async (): Promise<void> => {
      if (job) calendar.keep(date, await job.made);
      const id = isWanted && (await gameOn(lobby, app.rules, calendar.placeOn(date) as Place));
      if (id && isWanted) navigate(playPath(app.id, id), true);
    };
    open().catch((error) => job || setFault(explain(error)));
    return () => {
      isWanted = false;
    };
  }, []);
  if (fault) return <Message title="This level will not open">{fault}</Message>;
  return job ? (
    <Page title={dayName(date)} back={`/${app.id}`}>
      <Making job={job} what="the day's level" />
    </Page>
  ) : null;
}

/** `daily` is the calendar. `daily/2027-01-31` and `daily/today` play a day's level. */
export function DailyRoute({ app, params: [asked] }: ScreenProps): VNode {
  const { calendar } = studioOf(app);
  const date = useMemo(() => (asked === "today" ? calendar.today().date : asked), [asked]);
  if (!date) return <CalendarScreen app={app} />;
  if (!isDate(date)) return <Message title="No such day">A day is written like {calendar.today().date}.</Message>;
  if (!calendar.isOpen(date)) return <Message title="Not yet">That level opens on {dayName(date)}.</Message>;
  return <OpenDay key={date} app={app} date={date} />;
}
