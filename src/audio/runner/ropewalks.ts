import type { Score } from "../score.ts";
import { BANJO, BASS, FLUTE, HARP, KICK, REED, SHAKER } from "./instruments.ts";

const MELODY = `
  D5 . B4 G4 A4 B4 | D5 . G5 D5 . B4 | C5 . E5 G5 . E5 | D5 . . B4 . -
  E5 . B4 G4 A4 B4 | C5 . E5 E5 D5 C5 | A4 . D5 F#5 . E5 | D5 . . . . -
  D5 . B4 G4 A4 B4 | D5 . G5 D5 . B4 | C5 . E5 G5 . E5 | D5 . . B4 . -
  E5 F#5 G5 B4 . E5 | C5 B4 A4 E5 . C5 | A4 . D5 F#4 . A4 | G4 . . . . -
  E5 . . G5 . . | F#5 . D5 B4 . - | E5 . . G5 . A5 | B5 . G5 D5 . -
  C5 . E5 A5 . G5 | G5 . E5 B4 . - | C5 D5 E5 G5 . E5 | F#5 . . A5 . -
  G5 . D5 B4 C5 D5 | G5 . B5 G5 . D5 | E5 . G5 C6 . A5 | B5 . . G5 . -
  E5 F#5 G5 B4 . E5 | C5 B4 A4 E5 . C5 | A4 . D5 F#4 . A4 | G4 . . . . -`;

/** A jig in G major, which swings like a rope. */
export const ROPEWALKS: Score = {
  scale: "G A B C D E F#",
  beatsAMinute: 92,
  beatsABar: 2,
  stepsABeat: 3,
  roots: `G2 G2 C3 G2  E3 C3 D3 D3  G2 G2 C3 G2  E3 A2 D3 G2
          E3 B2 C3 G2  A2 E3 C3 D3  G2 G2 C3 G2  E3 A2 D3 G2`,
  voices: [
    { instrument: FLUTE, bars: MELODY },
    { instrument: BASS, bars: "1 . - 5 . - | 1 . - 5 . 3" },
    { instrument: BANJO, bars: "- - 10 - - 12" },
  ],
  lift: [
    { instrument: REED, bars: MELODY, octavesUp: -1 },
    { instrument: HARP, bars: "15 17 19 22 19 17" },
    { instrument: KICK, bars: "x - - x - x" },
    { instrument: SHAKER, bars: "x x x x x x" },
  ],
};
