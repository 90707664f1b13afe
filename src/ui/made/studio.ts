/** The app's one calendar and workshop for a game that has a level maker. */
import { signal } from "@preact/signals";
import { DAILY, ENDLESS } from "../../library/pack.ts";
import { makeInWorker } from "../../maker/client.ts";
import { dailyOrder } from "../../maker/order.ts";
import { Calendar } from "../../play/made/calendar.ts";
import { linkSupply } from "../../play/made/daily.ts";
import { endlessSupply } from "../../play/made/endless.ts";
import type { LocalDay } from "../../play/made/streak.ts";
import { Workshop } from "../../play/made/workshop.ts";
import type { Supply } from "../../play/supply.ts";
import type { SavedGame } from "../../storage/records.ts";
import type { AppGame } from "../app-game.ts";
import { library } from "../saved.ts";

const LOOK_AT_CLOCK_MS = 10_000;

function readClock(): LocalDay {
  const now = new Date();
  const utcOffset = -now.getTimezoneOffset();
  return { date: new Date(now.getTime() + utcOffset * 60_000).toISOString().slice(0, 10), utcOffset };
}

const dateShown = signal(readClock().date);
const lookAtClock = (): void => {
  dateShown.value = readClock().date;
};
setInterval(lookAtClock, LOOK_AT_CLOCK_MS);
document.addEventListener("visibilitychange", lookAtClock);

/** A view that asks is rendered again at midnight. */
function today(): LocalDay {
  dateShown.value;
  return readClock();
}

export interface Studio {
  readonly calendar: Calendar;
  readonly workshop: Workshop;
}

const studios = new Map<string, Studio>();

export function studioOf({ id, rules, views }: AppGame): Studio {
  const studio = studios.get(id) ?? {
    calendar: new Calendar(library, rules, today),
    workshop: new Workshop((order, onProgress) => makeInWorker(views.createMaker as () => Worker, order, onProgress)),
  };
  studios.set(id, studio);
  return studio;
}

export function supplyFor(app: AppGame, id: string, { pack, place }: SavedGame): Supply | undefined {
  if (!app.views.createMaker) return undefined;
  const { calendar, workshop } = studioOf(app);
  if (pack === DAILY) return calendar.supplyFor(id, place);
  return pack === ENDLESS ? endlessSupply(app.rules, workshop) : linkSupply(app.rules, calendar, workshop);
}

/** Has today's level ready for a player who has been here before. Nobody else's battery is spent on it. */
export function prepareToday(app: AppGame): void {
  const { calendar, workshop } = studioOf(app);
  const { date } = calendar.today();
  if (calendar.dates.length > 0 && !calendar.placeOn(date)) workshop.order(dailyOrder(date));
}
