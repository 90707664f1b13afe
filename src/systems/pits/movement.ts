import {
  ARROWS,
  Deed,
  GemState,
  Item,
  isArrow,
  isGemOn,
  isGhost,
  isLoose,
  isPushable,
  isWalkable,
  PitsEvent,
  type PitsWorld,
  playerCell,
  Tile,
} from "../../components/pits.ts";
import { spendGem } from "./gems.ts";
import { reportAt, slide } from "./objects.ts";

/** Whether he can step onto a cell without moving anything. A ghost can even cross a wall that has no floor. */
export function canEnter(world: PitsWorld, cell: number): boolean {
  const { ground, object } = world.components.Grid;
  if (object[cell] === Tile.Nothing) return isWalkable(ground[cell]);
  return isGhost(world) && ground[cell] !== Tile.Water;
}

export function canPush(world: PitsWorld, cell: number, direction: number): boolean {
  const { object } = world.components.Grid;
  return isPushable(object[cell]) && object[cell + world.steps[direction]] === Tile.Nothing;
}

export function wouldPull(world: PitsWorld, from: number, direction: number): boolean {
  const behind = world.components.Grid.object[from - world.steps[direction]];
  return isGemOn(world, Item.BlueGem) && !isGhost(world) && isLoose(behind);
}

function layArrow(world: PitsWorld, cell: number, direction: number): void {
  const { Grid, Gems } = world.components;
  const ground = Grid.ground[cell];
  if ((ground !== Tile.Floor && !isArrow(ground)) || ground === ARROWS[direction]) return;
  Grid.ground[cell] = ARROWS[direction];
  Gems.state[Item.RedGem] = GemState.Used;
  reportAt(world, PitsEvent.ArrowLaid, cell);
}

/** Steps the player, pushing what is ahead and pulling what is behind. False if he only bumps into something. */
export function movePlayer(world: PitsWorld, direction: number): boolean {
  const { Position, Walker } = world.components;
  const { player } = world;
  const from = playerCell(world);
  const to = from + world.steps[direction];
  Walker.facing[player] = direction;
  if (canEnter(world, to)) {
    Walker.deed[player] = Deed.Walked;
    reportAt(world, PitsEvent.Stepped, from);
  } else if (canPush(world, to, direction)) {
    Walker.deed[player] = Deed.Pushed;
    Walker.pushes[player]++;
    reportAt(world, PitsEvent.Pushed, from);
    slide(world, to, direction);
  } else {
    Walker.deed[player] = Deed.Bumped;
    return false;
  }
  Position.cell[player] = to;
  if (isGemOn(world, Item.RedGem)) layArrow(world, from, direction);
  if (wouldPull(world, from, direction)) {
    Walker.deed[player] = Deed.Pulled;
    reportAt(world, PitsEvent.Pulled, from);
    slide(world, from - world.steps[direction], direction);
    spendGem(world, Item.BlueGem);
  }
  return true;
}
