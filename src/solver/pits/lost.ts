import type { PitsLevel, PitsWorld } from "../../components/pits.ts";
import { isPlaying } from "../../engine/world.ts";
import type { LossCheck } from "../solver.ts";
import { type Powers, powersOf } from "./powers.ts";
import { Prospects } from "./prospects.ts";

export const pitsLossCheck: LossCheck<PitsLevel, PitsWorld> = () => {
  let powers: Powers | undefined;
  return (world) => {
    powers ??= powersOf(world);
    return isPlaying(world) && new Prospects(world, powers).pushesLeft() === Number.POSITIVE_INFINITY;
  };
};
