import wins from "../../../levels/builtin.wins.txt?raw";
import { type BuiltIn, readWins } from "../built-in.ts";
import { campaignText } from "./level-texts.ts";

export const runnerBuiltIn: BuiltIn = { text: campaignText, wins: readWins(wins) };
