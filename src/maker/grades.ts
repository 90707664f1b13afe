import type { Motif } from "./motifs.ts";
import type { Difficulty } from "./order.ts";

/** What a difficulty asks of a level. */
export interface Grade {
  /** One motif is drawn from each list. A narrow or mirrored level has room for only the first few. */
  readonly motifs: readonly (readonly Motif[])[];
  readonly guards: number;
  readonly gold: number;
}

const OPEN: readonly Motif[] = ["rope", "drop", "false-floor"];

export const GRADES: Readonly<Record<Difficulty, Grade>> = {
  1: {
    motifs: [
      ["rope", "drop"],
      ["rope", "drop"],
    ],
    guards: 1,
    gold: 6,
  },
  2: { motifs: [["cellar"], OPEN], guards: 1, gold: 7 },
  3: { motifs: [["vault"], ["corridor", "bridge"], OPEN], guards: 2, gold: 8 },
  4: { motifs: [["vault", "keep"], ["corridor", "bridge"], OPEN], guards: 3, gold: 10 },
  5: { motifs: [["keep"], ["corridor", "bridge"], ["vault"], OPEN], guards: 3, gold: 12 },
};
