import routes from "../../../levels/masters.coach.txt?raw";
import text from "../../../levels/masters.txt?raw";
import wins from "../../../levels/masters.wins.txt?raw";
import { type BuiltIn, readWins } from "../built-in.ts";

export const masters: BuiltIn = { text, wins: readWins(wins) };

/** In level order. */
export const mastersRoutes: readonly string[] = readWins(routes).map(({ moves }) => moves);
