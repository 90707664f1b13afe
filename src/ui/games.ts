import type { AppGame } from "./app-game.ts";
import { runnerApp } from "./games/runner/app.tsx";

/** The game that the app opens on. It is in the first download, and the others follow once the title shows. */
export const HEADLINE: AppGame = runnerApp;

export const MORE_GAMES: Readonly<Record<string, () => Promise<AppGame>>> = {
  pits: async () => (await import("./games/pits/app.tsx")).pitsApp,
  cave: async () => (await import("./games/cave/app.tsx")).caveApp,
  exit: async () => (await import("./games/exit/app.tsx")).exitApp,
};
