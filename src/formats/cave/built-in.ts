import text from "../../../levels/cave.txt?raw";
import wins from "../../../levels/cave.wins.txt?raw";
import { type BuiltIn, readWins } from "../built-in.ts";

export const caveBuiltIn: BuiltIn = { text, wins: readWins(wins) };
