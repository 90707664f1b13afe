import { NOWHERE, type RunnerWorld, Stance } from "../../../components/runner.ts";
import { Action } from "../../../engine/game.ts";
import { huntRunner } from "../../../systems/runner/hunting.ts";
import { canLeave } from "../../../systems/runner/movement.ts";
import { placeAt } from "../../../systems/runner/position.ts";
import { forgetScans } from "../../../systems/runner/terrain.ts";
import type { Budget } from "../../budget.ts";
import { hasFooting } from "./cells.ts";

const CHOICES_PER_STATE = 60;

/**
 * The way that a lone guard goes from each of some cells, for each of the runner's. It is asked of the real game, so it
 * serves for any brain. The world is left as it was.
 */
export function listGuardChoices(
  world: RunnerWorld,
  tiles: Uint8Array,
  runnerCells: readonly number[],
  guardCells: readonly number[],
  budget: Budget,
): Uint8Array {
  const { Terrain, Motion, Hole, HiddenLadder } = world.components;
  const { runner, guards } = world;
  const saved = world.bytes.slice();
  Terrain.tile.set(tiles);
  forgetScans(world);
  Hole.cell.fill(NOWHERE);
  HiddenLadder.shown[world.hiddenLadder] = Number(tiles !== world.startTiles);
  for (const guard of guards) Motion.stance[guard] = Stance.Buried;
  const [guard] = guards;
  Motion.stance[guard] = Stance.Footed;
  Motion.stance[runner] = Stance.Footed;
  const choiceAt = (cell: number): number => {
    if (!hasFooting(tiles, cell)) return Action.Down;
    placeAt(world, guard, cell);
    huntRunner(world);
    const way = Motion.intent[guard];
    return way !== Action.Wait && canLeave(world, cell, way) ? way : Action.Wait;
  };
  const choices = new Uint8Array(runnerCells.length * guardCells.length);
  for (let index = 0; index < runnerCells.length && !budget.isSpent; index++) {
    placeAt(world, runner, runnerCells[index]);
    choices.set(guardCells.map(choiceAt), index * guardCells.length);
    budget.charge(guardCells.length / CHOICES_PER_STATE);
  }
  world.bytes.set(saved);
  return choices;
}
