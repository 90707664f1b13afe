import { Header, type World } from "./world.ts";

/** A whole number from 0 to `limit` - 1: a Weyl sequence through the MurmurHash3 finaliser, kept in the buffer. */
export function randomBelow(world: World, limit: number): number {
  world.header[Header.Random] += 0x9e3779b9 | 0;
  let mixed = world.header[Header.Random];
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 2) % limit;
}
