import type { Level } from "../../engine/game.ts";

/** Many collections name their levels by number, which need not be said twice. */
export const nameBeside = (level: Level | undefined, index: number): string =>
  level && level.name.replace(/^level /i, "") !== `${index + 1}` ? level.name : "";

export const padScore = (score: number): string => String(score).padStart(6, "0");

/** `2026-12-31` as `Thu 31 Dec`. */
export const dayName = (
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: "short", day: "numeric", month: "short" },
): string => new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Players' bindings are stored by command, so a command keeps its id when its name changes. */
const RENAMED = new Map([
  ["hint", "Show me"],
  ["next-moves", "Hint"],
]);

/** `dig-left` as `Dig left`. */
export const commandName = (command: string): string =>
  RENAMED.get(command) ?? command[0].toUpperCase() + command.slice(1).replaceAll("-", " ");
