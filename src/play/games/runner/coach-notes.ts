import { runnerBuiltIn } from "../../../formats/runner/built-in.ts";
import { coachRoutes, lessonRoutes } from "../../../formats/runner/coach-routes.ts";
import { masters, mastersRoutes } from "../../../formats/runner/masters.ts";
import type { CoachNote } from "../../../library/game-levels.ts";
import { BUILT_IN, LESSONS, SECOND_CAMPAIGN } from "../../../library/pack.ts";
import { notesOn } from "../../coach-notes.ts";

export const coachNotes: Readonly<Record<string, readonly CoachNote[]>> = {
  [BUILT_IN]: notesOn(runnerBuiltIn.wins, coachRoutes),
  [SECOND_CAMPAIGN]: notesOn(masters.wins, mastersRoutes),
  [LESSONS]: lessonRoutes.map((route) => ({ route })),
};
