import type { LevelFormat } from "../formats/level-format.ts";
import type { GameLevels } from "../library/game-levels.ts";
import { type Loaded, useLoaded } from "./kit/loaded.ts";

/** A game's format with its checker, once it has come. */
export const useFormat = (levels: GameLevels): Loaded<LevelFormat | undefined> =>
  useLoaded(levels, async () => levels.files?.loadFormat());
