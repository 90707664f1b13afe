import { isMade } from "../library/pack.ts";
import { type Collection, FROM_FRIENDS, MADE } from "../library/shelf.ts";
import type { Run } from "./run.ts";
import type { Session } from "./session.ts";

/** Where a level that is in no pack is kept. */
export const collectionFor = ({ pack }: Run): Collection => (isMade(pack) ? MADE : FROM_FRIENDS);

export const canKeep = ({ attempt: { run }, holdings }: Session): boolean =>
  (run.mode === "single" || isMade(run.pack)) && !holdings.shelf.placeOf(collectionFor(run).id, run.level);
