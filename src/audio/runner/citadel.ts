import type { Score } from "../score.ts";
import { BANJO, BASS, BRASS, FLUTE, HARP, KICK, SNARE } from "./instruments.ts";

const MELODY = `
  G4 . . C5 E5 . G5 . | G5 . . F5 D5 . B4 . | C5 . . E5 A5 . G5 E5 | F5 . . . . . - -
  E5 . . F5 G5 . C6 . | B5 . . A5 G5 . E5 . | A5 . G5 F5 C5 . F5 E5 | D5 . . . . . - -
  E5 . A4 . C5 D5 E5 . | G5 . . . E5 . B4 . | A4 . C5 . F5 G5 A5 . | G5 . . . E5 . - -
  F5 . D5 . A5 . F5 . | E5 . C5 . A5 . E5 . | F5 . G5 . A5 . C6 . | B5 . . . G5 . - -
  G4 . . C5 E5 . G5 . | G5 . . F5 D5 . B4 . | C5 . . E5 A5 . G5 E5 | F5 . . . . . - -
  F5 . . G5 A5 . D6 . | B5 . . A5 G5 . A5 B5 | C6 . . . G5 . E5 . | C5 . . . . . - -`;

/** A march in C major, the key of the fanfare for a level won: the last chapter comes home to it. */
export const CITADEL: Score = {
  scale: "C D E F G A B",
  beatsAMinute: 120,
  beatsABar: 4,
  stepsABeat: 2,
  roots: "C3 G2 A2 F2  C3 E3 F3 G3  A2 E3 F3 C3  D3 A2 F2 G2  C3 G2 A2 F2  D3 G2 C3 C3",
  voices: [
    { instrument: BRASS, bars: MELODY },
    { instrument: BASS, bars: "1 . - 1 5 . 1 - | 1 . - 1 5 . 3 -" },
    { instrument: HARP, bars: "- 8 10 12 - 8 10 12" },
  ],
  lift: [
    { instrument: FLUTE, bars: MELODY, octavesUp: -1 },
    { instrument: BANJO, bars: "15 - - - 15 - 15 15 17 - - - 19 - 17 19", stepsABeat: 4 },
    { instrument: KICK, bars: "x - - - x - - -" },
    { instrument: SNARE, bars: "- - - - x - x x - - - - x - - x", stepsABeat: 4 },
  ],
};
