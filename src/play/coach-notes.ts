import type { RecordedWin } from "../formats/built-in.ts";
import type { CoachNote } from "../library/game-levels.ts";

/** Without routes of his own, the coach plays the recorded wins. */
export const notesOn = (wins: readonly RecordedWin[], routes: readonly string[] = []): CoachNote[] =>
  wins.map(({ par, moves }, index) => ({ par, route: routes[index] ?? moves }));
