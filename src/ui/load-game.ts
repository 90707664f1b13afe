import type { Catalogue } from "../library/game-levels.ts";
import type { AppGame } from "./app-game.ts";
import { HEADLINE, MORE_GAMES } from "./games.ts";
import { withMenuStyles } from "./kit/later.tsx";

export async function loadGame(id: string): Promise<AppGame | undefined> {
  if (id === HEADLINE.id) return HEADLINE;
  return Object.hasOwn(MORE_GAMES, id) ? withMenuStyles(MORE_GAMES[id]()) : undefined;
}

export const catalogue: Catalogue = async (id) => (await loadGame(id))?.rules;
