/** How the passes of a sweep differ. Times are in moments. */
import { BALANCED, type Style } from "./rounds.ts";

export interface Pass {
  readonly style: Style;
  /** How long before the furthest point so far it starts. */
  readonly rewind: number;
  /** The positions that it keeps for each moment, until it is past the trouble. */
  readonly width: number;
  readonly usualWidth: number;
  /** It gives up after this long without getting any further. */
  readonly patience: number;
}

/** Holes count in a position's favour, or a beam would drop the dig that traps a guard before it saw the use of it. */
const STYLES: readonly Style[] = [
  { ...BALANCED, spot: 6, hole: -2 },
  { ...BALANCED, spot: 6, hole: -4, rival: 1, guardRange: 5 },
  { ...BALANCED, spot: 3, hole: -1, rival: 2 },
];

/** By the number of failures. */
const WIDTHS = [20, 32, 51, 82, 131] as const;
/** After this many passes in a row that get no further, the order of gold is likely to be at fault. */
export const MAX_FAILURES = WIDTHS.length;
const REWIND = 25;
const PATIENCE = { first: 60, more: 20 } as const;

/** `failures` is how many passes have stopped at the present difficulty. */
export function sweepPass(number: number, failures: number): Pass {
  return {
    style: STYLES[(number + failures) % STYLES.length],
    rewind: REWIND * failures,
    width: WIDTHS[failures],
    usualWidth: WIDTHS[0],
    patience: PATIENCE.first + PATIENCE.more * failures,
  };
}
