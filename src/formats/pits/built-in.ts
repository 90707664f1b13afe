import text from "../../../levels/pits.txt?raw";
import wins from "../../../levels/pits.wins.txt?raw";
import { type BuiltIn, readWins } from "../built-in.ts";

export const pitsBuiltIn: BuiltIn = { text, wins: readWins(wins) };
