/** Arithmetic on days that are written YYYY-MM-DD. Such a date is read as UTC, so no time zone or clock comes into it. */
// biome-ignore-all lint/style/noRestrictedGlobals: Date serves here as a calendar, and never as a clock.

const DAY_MS = 24 * 60 * 60 * 1000;

/** Counted from 1 January 1970. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

export const addDays = (date: string, days: number): string =>
  new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);

/** 0 for Monday, to 6 for Sunday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && addDays(text, 0) === text;
