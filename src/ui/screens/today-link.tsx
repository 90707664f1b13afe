import type { VNode } from "preact";
import type { AppGame } from "../app-game.ts";
import { useLoaded } from "../kit/loaded.ts";

/** Leads to today's level or, once that is won, to the calendar. It works before its news has been fetched. */
export function TodayLink({ app }: { app: AppGame }): VNode {
  const { value: today } = useLoaded(app, async () => {
    const loaded = await import("../made/today.ts");
    loaded.prepareToday(app);
    return loaded;
  });
  const news = today?.newsOfToday(app);
  return (
    <a class="button today" href={`#/${app.id}/daily${news?.isWon ? "" : "/today"}`}>
      Today's level {news?.caption && <small>{news.caption}</small>}
    </a>
  );
}
