import {
  ARROWS,
  isArrow,
  isGhost,
  isPushable,
  NOWHERE,
  PitsEvent,
  type PitsWorld,
  playerCell,
  Tile,
} from "../../components/pits.ts";
import { reportAt, slide } from "./objects.ts";

/** Carries each barrel or box on an arrow one square, in reading order, unless it is blocked or has just moved. */
export function runConveyors(world: PitsWorld): void {
  const { ground, object } = world.components.Grid;
  const { arrival } = world.components.Trail;
  const inTheWay = isGhost(world) ? NOWHERE : playerCell(world);
  for (let cell = 0; cell < ground.length; cell++) {
    if (!isArrow(ground[cell]) || !isPushable(object[cell]) || arrival[cell] !== 0) continue;
    const direction = ARROWS.indexOf(ground[cell]);
    const to = cell + world.steps[direction];
    if (object[to] !== Tile.Nothing || to === inTheWay) continue;
    reportAt(world, PitsEvent.Carried, cell);
    slide(world, cell, direction);
  }
}
