/** A streak is never stored. It is counted from the days that were won on time, so a wrong clock cannot end one. */
import { addDays } from "../../maker/dates.ts";

/** A date, where the player was. */
export interface LocalDay {
  readonly date: string;
  /** Minutes ahead of UTC. */
  readonly utcOffset: number;
}

/** A traveller whose clock jumps this far ahead has crossed the date line, and may never have seen a date. */
const DATE_LINE_MINUTES = 12 * 60;

function follows(earlier: LocalDay, later: LocalDay): boolean {
  const hasSkipped = later.utcOffset - earlier.utcOffset >= DATE_LINE_MINUTES;
  return later.date <= addDays(earlier.date, hasSkipped ? 2 : 1);
}

function unbrokenRuns(days: readonly LocalDay[]): LocalDay[][] {
  const runs: LocalDay[][] = [];
  for (const day of days.toSorted((a, b) => (a.date < b.date ? -1 : 1))) {
    const run = runs.at(-1);
    if (run && follows(run[run.length - 1], day)) run.push(day);
    else runs.push([day]);
  }
  return runs;
}

export interface Streak {
  /** It stands until a whole day has been missed. */
  readonly current: number;
  readonly longest: number;
}

export function streakOf(wonOnTime: readonly LocalDay[], today: LocalDay): Streak {
  const runs = unbrokenRuns(wonOnTime);
  // After a journey west, the latest win can be tomorrow's.
  const isAlive = (run: LocalDay[]): boolean => follows(run[run.length - 1], today) && follows(today, run[0]);
  const longestOf = (some: LocalDay[][]): number => Math.max(0, ...some.map(({ length }) => length));
  return { current: longestOf(runs.filter(isAlive)), longest: longestOf(runs) };
}
