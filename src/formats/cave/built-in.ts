import text from "../../../levels/cave.txt?raw";
import wins from "../../../levels/cave.wins.txt?raw";
import deepText from "../../../levels/deep-caves.txt?raw";
import deepWins from "../../../levels/deep-caves.wins.txt?raw";
import { type BuiltIn, readWins } from "../built-in.ts";

export const caveBuiltIn: BuiltIn = { text, wins: readWins(wins) };
export const deepCaves: BuiltIn = { text: deepText, wins: readWins(deepWins) };
