import type { Score } from "../score.ts";
import { BANJO, BASS, FLUTE, HARP, KICK, REED, SHAKER } from "./instruments.ts";

const MELODY = `
  A4 . . . D5 . E5 . F5 E5 | D5 . . . . . A4 . - - | B4 . . . D5 . G5 . F5 E5 | F5 . E5 . D5 . . . - -
  C5 . . . F5 . A5 . G5 F5 | E5 . . . G5 . E5 . C5 . | D5 . . . B4 . G4 . A4 B4 | A4 . . . . . . . - -
  A4 . . . D5 . E5 . F5 G5 | A5 . . . . . F5 . - - | B5 . . . G5 . D5 . E5 G5 | A5 . F5 . D5 . . . - -
  F5 . . . E5 . C5 . A4 C5 | G4 . . . C5 . E5 . D5 C5 | E5 . . . C5 . A4 . B4 C5 | D5 . . . . . . . - -`;

/** A procession in D Dorian, five beats to the bar, over rippling water. */
export const TEMPLE: Score = {
  scale: "D E F G A B C",
  beatsAMinute: 98,
  beatsABar: 5,
  stepsABeat: 2,
  roots: "D3 D3 G2 D3  F3 C3 G2 A2  D3 D3 G2 D3  F3 C3 A2 D3",
  voices: [
    { instrument: FLUTE, bars: MELODY },
    { instrument: BASS, bars: "1 . . . . - 5 . . -" },
    { instrument: HARP, bars: "- 5 8 10 8 5 - 8 10 8" },
  ],
  lift: [
    { instrument: REED, bars: MELODY, octavesUp: -1 },
    { instrument: BANJO, bars: "15 - 19 15 - 19 17 - 19 17" },
    { instrument: KICK, bars: "x - - x - - x - x -" },
    { instrument: SHAKER, bars: "- x x - x x - x - x" },
  ],
};
