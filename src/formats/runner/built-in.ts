import text from "../../../levels/builtin.txt?raw";
import wins from "../../../levels/builtin.wins.txt?raw";
import lessons from "../../../levels/lessons.txt?raw";
import lessonWins from "../../../levels/lessons.wins.txt?raw";
import { type BuiltIn, readWins } from "../built-in.ts";

export const runnerBuiltIn: BuiltIn = { text, wins: readWins(wins) };

export const runnerLessons: BuiltIn = { text: lessons, wins: readWins(lessonWins) };
