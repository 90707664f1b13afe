import text from "../../../levels/builtin.txt?raw";
import wins from "../../../levels/builtin.wins.txt?raw";
import { type BuiltIn, readWins } from "../built-in.ts";

export const runnerBuiltIn: BuiltIn = { text, wins: readWins(wins) };
