import type { RunnerLevel, Tuning } from "../../src/components/runner.ts";

/** How to take a level's idea away: a rule that forbids the trick, or another tile in one place. */
export type Spoiler = { readonly rules: Partial<Tuning> } | { readonly tile: readonly [x: number, y: number, string] };

const NO_LADDER_DIGS: Spoiler = { rules: { digsFromLadders: false } };
const NO_RIDING: Spoiler = { rules: { anyHeadHolds: false } };
/** A guard puts gold down at once. */
const NO_CARRYING: Spoiler = { rules: { minCarryTicks: 0, maxCarryTicks: 0 } };
/** There is time to go through a hole, but not to come back. */
const SHORT_HOLES: Spoiler = { rules: { holeTicks: 180 } };
/** A hole stays open for eight minutes. */
const NO_BURIALS: Spoiler = { rules: { holeTicks: 30_000 } };

/** By level name. */
export const SPOILERS: Record<string, Spoiler> = {
  "Peel Tower": NO_LADDER_DIGS,
  "The Inner Shrine": NO_LADDER_DIGS,
  "Chimney Sweep": NO_LADDER_DIGS,
  "Cross Stitch": NO_LADDER_DIGS,

  "The Ferryman": NO_RIDING,
  "Going Down": NO_RIDING,
  Footstool: NO_RIDING,
  "Stepping Stones": NO_RIDING,
  Stopgap: NO_RIDING,

  Marionette: NO_CARRYING,
  "Left Luggage": NO_CARRYING,
  "Smash and Grab": SHORT_HOLES,
  "Second Wind": SHORT_HOLES,
  "An Early Grave": NO_BURIALS,

  // The door, the pocket's floor, the corridor's middle, the funnel's side, and the second trap turn to stone.
  "Back Door": { tile: [11, 9, "@"] },
  "The Quarry": { tile: [8, 9, "@"] },
  Crawlspace: { tile: [9, 6, "@"] },
  Hourglass: { tile: [8, 5, "@"] },
  "Two Birds": { tile: [7, 7, "@"] },

  // The guard who would fetch the last piece is gone.
  "Return Post": { tile: [13, 11, "."] },
  "Parting of the Ways": { tile: [8, 3, "."] },

  // A false brick turns real.
  "Looking Glass": { tile: [16, 8, "#"] },
  "The Food Taster": { tile: [9, 7, "#"] },
  Honeycomb: { tile: [9, 8, "#"] },
};

export const needsRiding = ({ name }: RunnerLevel): boolean => SPOILERS[name] === NO_RIDING;
