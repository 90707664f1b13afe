import type { AppGame } from "../app-game.ts";
import { counted } from "../kit/text.ts";
import { studioOf } from "./studio.ts";

export { prepareToday } from "./studio.ts";

/** For the title screen. */
export function newsOfToday(app: AppGame): { isWon: boolean; caption: string } {
  const { calendar } = studioOf(app);
  const [isWon, { current }] = [calendar.wasWonOnTime(calendar.today().date), calendar.streak];
  return { isWon, caption: current > 0 ? `${counted(current, "day")}${isWon ? " ✓" : ""}` : "" };
}
