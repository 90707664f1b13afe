import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addDays, weekdayOf } from "../../maker/dates.ts";
import { countMedals } from "../../play/medals.ts";
import { mirror } from "../../render/sprite-edits.ts";
import type { AppGame } from "../app-game.ts";
import { IconButton } from "../kit/icon.tsx";
import { BACK } from "../kit/icons.ts";
import { Page } from "../kit/page.tsx";
import { Readings } from "../kit/readings.tsx";
import { dayName } from "../kit/text.ts";
import { Medals } from "../play/medals.tsx";
import { navigate } from "../router.ts";
import { holdingsOf } from "../saved.ts";
import { DayDialog, dayPath } from "./day-dialog.tsx";
import { studioOf } from "./studio.ts";
import "./made.css";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const FORWARD = mirror(BACK);

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

const datesIn = (month: string): string[] =>
  Array.from({ length: 31 }, (_, day) => addDays(month, day)).filter((date) => firstOfMonth(date) === month);

const turnedTo = signal<string | undefined>(undefined);

/** The calendar stays at a date's month while its levels are played. */
export function turnTo(date: string): void {
  turnedTo.value = date;
}

function Day({ app, date, onPick }: { app: AppGame; date: string; onPick(date: string): void }): VNode {
  const [{ calendar }, holdings] = [studioOf(app), holdingsOf(app)];
  const place = calendar.placeOn(date);
  const isOnTime = calendar.wasWonOnTime(date);
  const won = place && (isOnTime || holdings.progress.isWon(place)) && place;
  return (
    <button
      type="button"
      class={isOnTime ? "on-time" : undefined}
      style={{ gridColumn: weekdayOf(date) + 1 }}
      disabled={!calendar.isOpen(date)}
      aria-current={date === calendar.today().date ? "date" : undefined}
      aria-label={`${dayName(date)}${won ? `, won ${isOnTime ? "on the day" : "later"}` : ""}`}
      onClick={() => (won ? onPick(date) : navigate(dayPath(app, date)))}
    >
      {Number(date.slice(8))}
      {won && <Medals holdings={holdings} place={won} />}
    </button>
  );
}

export function CalendarScreen({ app }: { app: AppGame }): VNode {
  const { calendar } = studioOf(app);
  const today = calendar.today().date;
  const [picked, pick] = useState<string>();
  const month = firstOfMonth(turnedTo.value ?? today);
  const [before, after] = [-1, 31].map((days) => firstOfMonth(addDays(month, days)));
  const dates = datesIn(month);
  const { current, longest } = calendar.streak;
  const medals = countMedals(
    holdingsOf(app),
    dates.flatMap((date) => calendar.placeOn(date) ?? []),
  );
  const isDone = calendar.wasWonOnTime(today);
  const pickedPlace = picked && calendar.placeOn(picked);
  return (
    <Page title="Daily" back={`/${app.id}`} class="daily">
      <section>
        <Readings
          class="figures"
          readings={[
            ["Streak", current],
            ["Longest", longest],
            ["Medals", medals.won],
          ]}
        />
        <button type="button" class="primary" onClick={() => (isDone ? pick(today) : navigate(dayPath(app, today)))}>
          {isDone ? "Today's result" : "Play today's level"}
        </button>
        <p class="dim">
          Everyone gets the same level. Monday is easy and the weekend is hard. You can play past days, but only a win
          on the day counts for your streak.
        </p>
      </section>
      <section>
        <div class="stepper">
          <IconButton art={BACK} label="Earlier month" onClick={() => turnTo(before)} />
          <p aria-live="polite">{dayName(month, { month: "long", year: "numeric" })}</p>
          <IconButton
            art={FORWARD}
            label="Later month"
            disabled={after > today && !calendar.dates.some((date) => date >= after)}
            onClick={() => turnTo(after)}
          />
        </div>
        <div class="month">
          {WEEKDAYS.map((name) => (
            <small key={name} class="dim" aria-hidden="true">
              {name}
            </small>
          ))}
          {dates.map((date) => (
            <Day key={date} app={app} date={date} onPick={pick} />
          ))}
        </div>
      </section>
      {pickedPlace && <DayDialog app={app} place={pickedPlace} onClose={() => pick(undefined)} />}
    </Page>
  );
}
