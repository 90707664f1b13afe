import { runnerBuiltIn } from "../../../formats/runner/built-in.ts";
import { coachRoutes, lessonRoutes } from "../../../formats/runner/coach-routes.ts";
import type { CoachNote } from "../../../library/game-levels.ts";

export const coachNotes: readonly CoachNote[] = [
  ...runnerBuiltIn.wins.map(({ par }, index) => ({ par, route: coachRoutes[index] })),
  ...lessonRoutes.map((route) => ({ route })),
];
