import type { Score } from "../score.ts";
import { BASS, BELL, FLUTE, HARP, KICK, SHAKER } from "./instruments.ts";

const MELODY = `
  A5 . . . C6 . | B5 . . . G5 . | A5 . F5 . E5 F5 | D5 . . . . .
  E5 . . . A5 . | G5 . . . B5 . | C6 . B5 . A5 . | G5 . . . - -
  A5 . . . C6 . | D6 . . . B5 . | C6 . A5 . E5 A5 | B5 . . . G5 .
  F5 . A5 . D6 . | B5 . G5 . D5 E5 | F5 . . . A5 B5 | A5 . . . - -`;

/** A music box's waltz in F Lydian, whose raised fourth keeps it cold. */
export const ICE: Score = {
  scale: "F G A B C D E",
  beatsAMinute: 84,
  beatsABar: 3,
  stepsABeat: 2,
  roots: "F3 G3 F3 G3  A3 E3 F3 G3  F3 G3 A3 E3  D3 G3 F3 F3",
  voices: [
    { instrument: BELL, bars: MELODY },
    { instrument: BASS, bars: "1 . . . . - | 1 . . . 5 -" },
    { instrument: HARP, bars: "- - 8 - 10 -" },
  ],
  lift: [
    { instrument: FLUTE, bars: MELODY, octavesUp: -1 },
    { instrument: HARP, bars: "8 10 12 15 17 19 22 19 17 15 12 10", stepsABeat: 4 },
    { instrument: KICK, bars: "x - - - - -" },
    { instrument: SHAKER, bars: "- - x x x -" },
  ],
};
