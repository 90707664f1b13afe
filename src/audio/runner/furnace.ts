import type { Score } from "../score.ts";
import { BANJO, BASS, BRASS, KICK, REED, SHAKER, SNARE } from "./instruments.ts";

const MELODY = `
  E4 . - E4 G4 . B4 . | B4 . C5 B4 G4 . E4 . | F4 . - F4 A4 . C5 . | B4 . . . - - - -
  E4 . - E4 G4 . B4 . | E5 . D5 C5 B4 . G4 . | A4 . - A4 D5 . A4 G4 | F4 . . . A4 . F4 .
  E4 . - E4 G4 . B4 . | B4 . C5 B4 G4 . E4 . | F4 . - F4 A4 . C5 . | B4 . . . - - - -
  C5 . - C5 E5 . C5 . | D5 . - D5 F5 . D5 . | C5 . A4 G4 F4 . A4 F4 | E4 . . . - - - -
  E5 . . . . . C5 E5 | D5 . . . . . B4 D5 | C5 . . . A4 . F5 . | E5 . . . B4 . - -
  A5 . . . E5 . C5 E5 | G5 . . . D5 . B4 D5 | F5 . - F5 C5 . A4 . | F4 . A4 . C5 B4 A4 F4`;

/** Hammers and bellows in E Phrygian, forever leaning on the semitone above. */
export const FURNACE: Score = {
  scale: "E F G A B C D",
  beatsAMinute: 138,
  beatsABar: 4,
  stepsABeat: 2,
  roots: "E2 E2 F2 E2  E2 E2 D2 F2  E2 E2 F2 E2  C3 D3 F2 E2  A2 G2 F2 E2  A2 G2 F2 F2",
  voices: [
    { instrument: BRASS, bars: MELODY },
    { instrument: BASS, bars: "8 1 1 8 1 1 8 5" },
    { instrument: KICK, bars: "x - - x - - x -" },
  ],
  lift: [
    { instrument: REED, bars: MELODY, octavesUp: 1 },
    { instrument: BANJO, bars: "15 12 10 15 12 10 15 17" },
    { instrument: SNARE, bars: "- - x - - - x - | - - x - - x x x" },
    { instrument: SHAKER, bars: "x - x x x - x x x - x x x - x x", stepsABeat: 4 },
  ],
};
