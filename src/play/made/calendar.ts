import { effect } from "@preact/signals-core";
import { movesIn, totalTicks } from "../../engine/script.ts";
import { type CoachNote, type GameLevels, identityOfText } from "../../library/game-levels.ts";
import type { Library } from "../../library/library.ts";
import { type Place, StoredPlace } from "../../library/pack.ts";
import { addDays } from "../../maker/dates.ts";
import type { MadeLevel } from "../../maker/order.ts";
import { put } from "../../storage/entry.ts";
import { DAY, type StoredDay } from "../../storage/records.ts";
import type { Supply } from "../supply.ts";
import { type LocalDay, type Streak, streakOf } from "./streak.ts";

/** Par allows this much more than the coach takes, and is rounded up to a step. */
const PAR = { slack: 1.3, stepSeconds: 5 };

/** The daily levels that the player has met, and which of them were won on time. */
export class Calendar {
  private readonly notes = new WeakMap<StoredDay, CoachNote>();

  constructor(
    private readonly library: Library,
    private readonly levels: GameLevels,
    readonly today: () => LocalDay,
  ) {
    const { coach } = library.of(levels);
    effect(() => coach.learn(this.days.map(([, day]) => [day.key, this.noteOn(day)])));
  }

  /** Of the days whose levels have been made. */
  get dates(): string[] {
    return this.days.map(([date]) => date);
  }

  get streak(): Streak {
    const won = this.days.flatMap(([date, { wonOnTime }]) => (wonOnTime ? { date, ...wonOnTime } : []));
    return streakOf(won, this.today());
  }

  /** Undefined until the day's level has been made. */
  placeOn(date: string): Place | undefined {
    const day = this.dayOn(date);
    return day && new StoredPlace(date, 0, day, this.levels);
  }

  wasWonOnTime(date: string): boolean {
    return this.dayOn(date)?.wonOnTime !== undefined;
  }

  /** A day that has been met stays open, even if the clock goes back. */
  isOpen(date: string): boolean {
    return date <= this.today().date || this.dayOn(date) !== undefined;
  }

  /** The level itself is stored, since another release may make another for the date. */
  keep(date: string, { text, moves }: MadeLevel): void {
    if (this.dayOn(date)) return;
    this.write(date, {
      text,
      key: identityOfText(this.levels, text),
      route: moves,
      begunBy: [],
    });
  }

  /**
   * For a game that is being opened. Its win is on time if it comes on the level's day, or if the game was begun on that
   * day and has been opened by the end of the next. So midnight, or a change of the clock in mid-level, costs nothing.
   */
  supplyFor(gameId: string, date: string): Supply {
    const [day, opened] = [this.dayOn(date), this.today()];
    if (day && opened.date === date && !day.begunBy.includes(gameId) && !day.wonOnTime) {
      this.write(date, { ...day, begunBy: [...day.begunBy, gameId] });
    }
    const isInTime = this.dayOn(date)?.begunBy.includes(gameId) && opened.date <= addDays(date, 1);
    return {
      isForgottenUntouched: true,
      onWin: () => {
        if (isInTime || this.today().date === date) this.winOnTime(date);
      },
    };
  }

  winOnTime(date: string): void {
    const day = this.dayOn(date);
    if (day && !day.wonOnTime) this.write(date, { ...day, wonOnTime: { utcOffset: this.today().utcOffset } });
  }

  private get days(): [string, StoredDay][] {
    return Array.from(this.library.store.list(DAY, this.levels.game.id), ([date, { data }]) => [date, data]);
  }

  private dayOn(date: string): StoredDay | undefined {
    return this.library.store.get(DAY, `${this.levels.game.id}/${date}`);
  }

  private write(date: string, day: StoredDay): void {
    this.library.store.save([put(DAY, `${this.levels.game.id}/${date}`, day)]);
  }

  private noteOn(day: StoredDay): CoachNote {
    const { game } = this.levels;
    const note = this.notes.get(day) ?? {
      par: parAfter(totalTicks(movesIn(game, day.route) ?? []) / game.ticksPerSecond),
      route: day.route,
    };
    this.notes.set(day, note);
    return note;
  }
}

const parAfter = (coachSeconds: number): number =>
  Math.ceil((coachSeconds * PAR.slack) / PAR.stepSeconds) * PAR.stepSeconds;
