import type { Pack } from "../../library/pack.ts";
import type { AppGame } from "../app-game.ts";
import { counted } from "../kit/text.ts";
import { holdingsOf } from "../saved.ts";

/** What must be won before a game can start from a level, if anything. */
export function whyLocked(app: AppGame, pack: Pack, index: number): string | undefined {
  const { shelf, progress } = holdingsOf(app);
  if (progress.isOpen(pack, index)) return undefined;
  const noun = app.look.words.level.toLowerCase();
  const first = `the ${counted(shelf.builtIn.places.length, noun)} of ${shelf.builtIn.name}`;
  return `Locked. Win ${progress.isOpen(pack, 0) ? `${noun} ${index}` : first} first.`;
}
