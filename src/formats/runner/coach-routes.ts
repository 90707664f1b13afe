import routes from "../../../levels/builtin.coach.txt?raw";
import lessonWins from "../../../levels/lessons.wins.txt?raw";
import { readWins } from "../built-in.ts";

/** In level order. */
export const coachRoutes: readonly string[] = readWins(routes).map(({ moves }) => moves);
export const lessonRoutes: readonly string[] = readWins(lessonWins).map(({ moves }) => moves);
