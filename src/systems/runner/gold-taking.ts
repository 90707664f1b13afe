/** Gives a collector the gold he is on, and shows the hidden ladder when none is left. */
import { GoldState, NOWHERE, RunnerEvent, type RunnerWorld, Tile } from "../../components/runner.ts";
import { tickOf } from "../../engine/world.ts";
import { reportAt, setTile } from "./terrain.ts";

export function takeGold(world: RunnerWorld): void {
  const { Position, Terrain, Tally, HiddenLadder } = world.components;
  const { collectors } = world;
  for (let index = 0; index < collectors.length; index++) {
    const cell = Position.cell[collectors[index]];
    if (Terrain.tile[cell] !== Tile.Gold) continue;
    liftGold(world, cell, GoldState.Taken);
    Tally.goldLeft[0]--;
    reportAt(world, RunnerEvent.GoldTaken, cell);
  }
  if (Tally.goldLeft[0] === 0 && HiddenLadder.shown[world.hiddenLadder] === 0) showLadder(world);
}

/** Takes the piece in a cell off the map, and returns its entity. */
export function liftGold(world: RunnerWorld, cell: number, state: number): number {
  const { Gold } = world.components;
  const piece = Gold.cell.indexOf(cell);
  Gold.cell[piece] = NOWHERE;
  Gold.state[piece] = state;
  setTile(world, cell, Tile.Empty);
  return piece;
}

function showLadder(world: RunnerWorld): void {
  const { Position, Terrain, HiddenLadder } = world.components;
  HiddenLadder.shown[world.hiddenLadder] = 1;
  HiddenLadder.shownAt[world.hiddenLadder] = tickOf(world);
  for (let cell = 0; cell < Terrain.tile.length; cell++) {
    if (Terrain.tile[cell] === Tile.HiddenLadder) setTile(world, cell, Tile.Ladder);
  }
  reportAt(world, RunnerEvent.LadderShown, Position.cell[world.runner]);
}
