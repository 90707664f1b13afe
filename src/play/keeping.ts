import { isMade } from "../library/pack.ts";
import { type Collection, FROM_FRIENDS, MADE } from "../library/shelf.ts";
import type { Run } from "./run.ts";

/** Where a level that is in no pack can be kept. */
export const collectionFor = ({ mode, pack }: Run): Collection | undefined =>
  isMade(pack) ? MADE : mode === "single" ? FROM_FRIENDS : undefined;
