import type { AppGame } from "./app-game.ts";
import { runnerApp } from "./runner/app.tsx";

/** The game that the app opens on. It is in the first download, and the others follow once the title shows. */
export const HEADLINE: AppGame = runnerApp;

export const MORE_GAMES: Readonly<Record<string, () => Promise<AppGame>>> = {
  pits: async () => (await import("./pits/app.tsx")).pitsApp,
  cave: async () => (await import("./cave/app.tsx")).caveApp,
  exit: async () => (await import("./exit/app.tsx")).exitApp,
};
