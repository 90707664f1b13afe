import { type Score, tuneOf } from "../score.ts";
import type { Tune } from "../sound.ts";
import { CITADEL } from "./citadel.ts";
import { FURNACE } from "./furnace.ts";
import { ICE } from "./ice.ts";
import { MINE } from "./mine.ts";
import { ROPEWALKS } from "./ropewalks.ts";
import { TEMPLE } from "./temple.ts";

/** By chapter. Every key has C, E and G, the notes of the gold and the ladder, so those are always in key. */
export const SCORES: readonly Score[] = [MINE, ROPEWALKS, ICE, TEMPLE, FURNACE, CITADEL];

const tunes: Tune[] = [];

export const chapterTune = (chapter: number): Tune => (tunes[chapter] ??= tuneOf(SCORES[chapter]));
