import type { Motif } from "./motifs.ts";
import type { Difficulty } from "./order.ts";

/** What a difficulty asks of a level. */
export interface Grade {
  /** One motif is drawn from each list, for as long as there is room. */
  readonly motifs: readonly (readonly Motif[])[];
  readonly needsDig: boolean;
  /** The least and the most that its route may measure. No two grades overlap. */
  readonly effort: readonly [number, number];
  /** A map whose route is not found in this many states is dropped: it would ask too much of a person. */
  readonly states: number;
  readonly wide: Format;
  readonly narrow: Format;
}

export interface Format {
  /** The level is this wide, or one less. */
  readonly width: number;
  /** The choice of rows for the floors, from the top to the ground. They are three or four apart, as motifs expect. */
  readonly storeys: readonly (readonly number[])[];
  readonly guards: number;
  /** The fewest motifs that it must find room for. */
  readonly pieces: number;
}

const LOW = [
  [2, 5, 8, 11],
  [2, 6, 9, 12],
  [2, 5, 9, 12],
  [2, 5, 8, 12],
  [3, 7, 11],
];
const USUAL = [
  [2, 5, 8, 11, 14],
  [2, 5, 8, 11, 14],
  [2, 6, 10, 14],
  [3, 7, 10, 14],
  [3, 6, 10, 14],
  [3, 7, 11, 14],
];
/** A narrow level makes up in height for its width. */
const TALL = [
  [2, 5, 8, 11, 14],
  [2, 6, 9, 12, 15],
  [2, 5, 9, 12, 16],
  [2, 5, 8, 12, 16],
  [2, 6, 10, 13, 16],
];

const OPEN: readonly Motif[] = ["rope", "drop", "false-floor"];
const GUARDED: readonly Motif[] = ["corridor", "bridge"];

export const GRADES: Readonly<Record<Difficulty, Grade>> = {
  1: {
    motifs: [
      ["rope", "drop"],
      ["rope", "drop"],
    ],
    needsDig: false,
    effort: [6, 12],
    states: 11_000,
    wide: { width: 22, storeys: LOW, guards: 1, pieces: 2 },
    narrow: { width: 17, storeys: [...LOW, ...USUAL], guards: 1, pieces: 2 },
  },
  2: {
    motifs: [["cellar"], OPEN, ["rope"]],
    needsDig: true,
    effort: [13, 22],
    states: 14_000,
    wide: { width: 24, storeys: [...LOW, ...USUAL], guards: 1, pieces: 2 },
    narrow: { width: 18, storeys: [...USUAL, ...TALL], guards: 1, pieces: 2 },
  },
  3: {
    motifs: [["vault"], [...GUARDED, ...OPEN], OPEN],
    needsDig: true,
    effort: [23, 37],
    states: 18_000,
    wide: { width: 25, storeys: USUAL, guards: 2, pieces: 3 },
    narrow: { width: 18, storeys: TALL, guards: 2, pieces: 2 },
  },
  4: {
    motifs: [["vault", "keep", "keep"], [...GUARDED, ...GUARDED, ...OPEN, "cellar"], OPEN],
    needsDig: true,
    effort: [38, 55],
    states: 22_000,
    wide: { width: 28, storeys: USUAL, guards: 2, pieces: 3 },
    narrow: { width: 18, storeys: TALL, guards: 2, pieces: 2 },
  },
  5: {
    motifs: [["keep"], [...GUARDED, "rope", "cellar", "vault", "vault"], ["rope"]],
    needsDig: true,
    effort: [56, 110],
    states: 28_000,
    wide: { width: 26, storeys: USUAL, guards: 3, pieces: 2 },
    narrow: { width: 18, storeys: TALL, guards: 3, pieces: 2 },
  },
};
