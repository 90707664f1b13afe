/** Games of a day's level. They are Practice games, whose place is the date. */

import { identityOf, identityOfText } from "../../library/game-levels.ts";
import { DAILY, type Place } from "../../library/pack.ts";
import { dayNumber } from "../../maker/dates.ts";
import { dailyOrder } from "../../maker/order.ts";
import { hasNoMoves, type Lobby, type Waiting } from "../lobby.ts";
import type { PlayRules } from "../rules.ts";
import type { Run } from "../run.ts";
import type { Supply } from "../supply.ts";
import type { Calendar } from "./calendar.ts";
import type { Workshop } from "./workshop.ts";

/** Beside a new one. */
const LEFT_GAMES_KEPT = 2;
/** With as many levels to a chapter, this gives each day the look of the chapter after yesterday's. */
const LOOK_STRIDE = 6;

/** The index whose colours and tune a day's level has. */
export const lookOf = (date: string): number => Math.abs(dayNumber(date)) * LOOK_STRIDE;

/** Resolves to the id of the game that was left on a day's level, or else of a new one. */
export async function gameOn(lobby: Lobby, rules: PlayRules, place: Place): Promise<string> {
  const isLeft = ({ saved }: Waiting): boolean =>
    saved.game === rules.game.id && saved.pack === DAILY && !hasNoMoves(saved);
  const left = lobby.games.filter(isLeft);
  const pack = { id: DAILY, name: "Daily", places: [place] };
  return (
    left.find(({ saved }) => saved.place === place.id)?.id ??
    lobby.start(rules, { mode: "practice", pack, index: 0, shownAs: lookOf(place.id) }, left.slice(LEFT_GAMES_KEPT))
  );
}

/** For a game from a link. If that holds today's level, to win it is to win the day. */
export function linkSupply(rules: PlayRules, calendar: Calendar, workshop: Workshop): Supply {
  const { date } = calendar.today();
  async function credit({ level }: Run): Promise<void> {
    const key = identityOf(rules, level);
    if (!calendar.placeOn(date)) {
      const made = await workshop.order(dailyOrder(date)).made;
      if (identityOfText(rules, made.text) === key) calendar.keep(date, made);
    }
    if (calendar.placeOn(date)?.key === key) calendar.winOnTime(date);
  }
  // Without the maker it is a link like any other.
  return { onWin: (run) => void credit(run).catch(() => {}) };
}
