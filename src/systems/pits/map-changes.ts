import {
  isGround,
  isMappable,
  isWalkable,
  NOWHERE,
  PitsEvent,
  type PitsWorld,
  playerCell,
  SwitchState,
  Tile,
  Trigger,
} from "../../components/pits.ts";
import { reportAt, settle } from "./objects.ts";
import { pickUp } from "./pick-up.ts";

function setGround(world: PitsWorld, cell: number, tile: number): void {
  const { Grid, Switches } = world.components;
  Grid.ground[cell] = tile;
  if (tile === Tile.Switch) return;
  Switches.state[cell] = SwitchState.Up;
  Switches.due[cell] = Trigger.None;
}

function setObject(world: PitsWorld, cell: number, tile: number): void {
  world.components.Grid.object[cell] = tile;
  world.components.Trail.arrival[cell] = 0;
}

/** One change of `MAP#` or `APPEAR#`. A bad position or tile skips it, and the player is never overwritten. */
export function changeTile(world: PitsWorld, cell: number, tile: number, dissolves: boolean): void {
  if (cell === NOWHERE || !isMappable(tile)) return;
  const { Grid, Trail } = world.components;
  const [groundWas, objectWas] = [Grid.ground[cell], Grid.object[cell]];
  if (tile === Tile.Nothing || tile === Tile.ClearGround) setGround(world, cell, Tile.Nothing);
  if (tile === Tile.Nothing || tile === Tile.ClearObject) setObject(world, cell, Tile.Nothing);
  else if (isGround(tile)) setGround(world, cell, tile);
  else if (tile !== Tile.ClearGround && cell !== playerCell(world)) setObject(world, cell, tile);
  if (Grid.ground[cell] === groundWas && Grid.object[cell] === objectWas) return;
  settle(world, cell);
  pickUp(world);
  if (!dissolves) return;
  Trail.appeared[cell] = 1;
  reportAt(world, PitsEvent.Appeared, cell);
}

/** One swap of `TPORT#`. It is skipped if a position is bad, or would put the player in water or empty space. */
export function teleport(world: PitsWorld, here: number, there: number): void {
  if (here === NOWHERE || there === NOWHERE || here === there) return;
  const { Grid, Position } = world.components;
  const player = playerCell(world);
  const [fromHere, fromThere] = [Grid.object[here], Grid.object[there]];
  if (player === here || player === there) {
    const landing = player === here ? there : here;
    if (!isWalkable(Grid.ground[landing])) return;
    Position.cell[world.player] = landing;
  } else if (fromHere === Tile.Nothing && fromThere === Tile.Nothing) {
    return;
  }
  setObject(world, here, fromThere);
  setObject(world, there, fromHere);
  for (const cell of [here, there]) {
    reportAt(world, PitsEvent.Teleported, cell);
    settle(world, cell);
  }
  pickUp(world);
}
