import type { Score } from "../score.ts";
import { BANJO, BASS, HARP, KICK, REED, SHAKER, SNARE, WHISTLE } from "./instruments.ts";

const MELODY = `
  A4 . . C5 E5 . D5 C5 | E5 . A4 . - - A4 C5 | B4 . . D5 G5 . D5 B4 | C5 . A4 . . . - -
  A4 . . C5 F5 . E5 D5 | E5 . C5 . G4 . C5 E5 | D5 . F5 E5 D5 . C5 A4 | B4 . . . . . - -
  A4 . . C5 E5 . D5 C5 | E5 . A4 . - - A4 C5 | B4 . . D5 G5 . D5 B4 | C5 . E5 . A5 . - G5
  F5 . . E5 C5 . A4 C5 | D5 . . C5 B4 . G4 A4 | B4 . E5 . B4 . G4 . | A4 . . . . . - -
  G5 . . . E5 . G5 . | D5 . . . - - B4 C5 | D5 . . . F5 . A5 . | E5 . . . - - C5 B4
  A4 . C5 . F5 . A5 . | G5 . E5 . C5 . - E5 | F5 . E5 D5 A4 . D5 C5 | B4 . . . G4 . E4 .`;

/** A work song in A minor, over a trudging bass. */
export const MINE: Score = {
  scale: "A B C D E F G",
  beatsAMinute: 104,
  beatsABar: 4,
  stepsABeat: 2,
  roots: "A2 A2 G2 A2  F2 C3 D3 E3  A2 A2 G2 A2  F2 G2 E2 A2  C3 G2 D3 A2  F2 C3 D3 E3",
  voices: [
    { instrument: REED, bars: MELODY },
    { instrument: BASS, bars: "1 . - - 5 . - - | 1 . - 1 5 . 3 -" },
    { instrument: HARP, bars: "- - 10 - - - 12 -" },
  ],
  lift: [
    { instrument: WHISTLE, bars: MELODY, octavesUp: 1 },
    { instrument: BANJO, bars: "8 12 15 12 10 12 15 12" },
    { instrument: KICK, bars: "x - - - x x - -" },
    { instrument: SNARE, bars: "- - x - - - x -" },
    { instrument: SHAKER, bars: "- x - x - x - x" },
  ],
};
