import type { VNode } from "preact";
import { runLength } from "../../play/figures.ts";
import { MEDALS, medalsWon } from "../../play/medals.ts";
import type { AppGame } from "../app-game.ts";
import { dayName } from "../kit/text.ts";
import { holdingsOf } from "../saved.ts";
import { ShareButton } from "../share.tsx";
import { studioOf } from "./studio.ts";

/** Shares a line on how a day went, and a link with the best run to race. A level won only with help has no such run. */
export function ShareResult({ app, date }: { app: AppGame; date: string }): VNode | null {
  const [{ calendar }, holdings] = [studioOf(app), holdingsOf(app)];
  const place = calendar.placeOn(date);
  if (!place?.level) return null;
  const win = holdings.replays.bestOf(place.level)?.win;
  const stars = "★".repeat(medalsWon(holdings, place).length).padEnd(MEDALS.length, "☆");
  const streak = date === calendar.today().date ? calendar.streak.current : 0;
  const parts = [
    `${app.rules.title} ${dayName(date, { day: "numeric", month: "short", year: "numeric" })}`,
    win ? `${runLength(app.rules.game, win.length)} ${stars}` : "won with help",
    streak > 1 && `${streak}-day streak`,
    win ? "Race me:" : "Your turn:",
  ];
  return (
    <ShareButton app={app} level={place.level} win={win} text={parts.filter(Boolean).join(" · ")} class="primary">
      Share result
    </ShareButton>
  );
}
