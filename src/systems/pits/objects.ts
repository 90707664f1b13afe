import { columnOf, isBarrel, isLoose, PitsEvent, type PitsWorld, rowOf, Tile } from "../../components/pits.ts";
import { report } from "../../engine/events.ts";

export function reportAt(world: PitsWorld, event: number, cell: number): void {
  report(world.events, event, columnOf(world, cell), rowOf(world, cell));
}

function barrelOn(ground: number): number {
  if (ground === Tile.Water) return Tile.StuckBarrel;
  return ground === Tile.Plate ? Tile.BlueBarrel : Tile.Barrel;
}

/** Lets the ground act on a barrel or box: empty space takes it, water sinks or holds it, a plate turns a barrel blue. */
export function settle(world: PitsWorld, cell: number): void {
  const { ground, object } = world.components.Grid;
  if (!isLoose(object[cell])) return;
  if (ground[cell] === Tile.Nothing) {
    object[cell] = Tile.Nothing;
    reportAt(world, PitsEvent.Fell, cell);
  } else if (isBarrel(object[cell])) {
    object[cell] = barrelOn(ground[cell]);
    if (object[cell] === Tile.BlueBarrel) reportAt(world, PitsEvent.BarrelPlaced, cell);
    if (object[cell] === Tile.StuckBarrel) reportAt(world, PitsEvent.Splashed, cell);
  } else if (ground[cell] === Tile.Water) {
    object[cell] = Tile.Nothing;
    ground[cell] = Tile.SunkBox;
    reportAt(world, PitsEvent.Splashed, cell);
  }
}

/** Moves a barrel or box one square, to a cell that the caller knows is free. */
export function slide(world: PitsWorld, from: number, direction: number): void {
  const { Grid, Trail } = world.components;
  const to = from + world.steps[direction];
  Grid.object[to] = Grid.object[from];
  Grid.object[from] = Tile.Nothing;
  Trail.arrival[to] = direction;
  settle(world, to);
}
