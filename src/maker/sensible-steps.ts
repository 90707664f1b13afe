/** Keeps the search to steps that a person would see a reason for. */
import { CELL_STEP, columnOf, ROW, type RunnerWorld, Stance } from "../components/runner.ts";
import { isDirection } from "../engine/game.ts";
import { brickDugBy, sideOfDig } from "../solver/runner/steps.ts";
import type { StepFilter } from "../solver/runner/sweep.ts";
import { gapBetween } from "../solver/runner/ways/cells.ts";
import { isSolid } from "../systems/runner/terrain.ts";
import type { Piece } from "./pieces.ts";

/** In tiles: how near a guard must be, to be a reason. */
const RANGE = { toDig: 7, toTurnBack: 5 } as const;

export function sensibleSteps(world: RunnerWorld, pieces: readonly Piece[]): StepFilter {
  const { Position, Motion } = world.components;
  const vaults = pieces.filter(({ motif }) => ["cellar", "vault", "keep"].includes(motif));
  const vaultCells = new Set(vaults.flatMap(({ cells }) => cells));

  /** `side` is -1 for the left, 1 for the right, or 0 for either. */
  function isGuardWithin(range: number, cell: number, side: number): boolean {
    return world.guards.some((guard) => {
      const at = Position.cell[guard];
      return (
        Motion.stance[guard] !== Stance.Buried &&
        gapBetween(at, cell) <= range &&
        side * (columnOf(at) - columnOf(cell)) >= 0
      );
    });
  }

  return (action, previous) => {
    const cell = Position.cell[world.runner];
    const brick = brickDugBy(action, cell);
    if (brick !== undefined) {
      const isWayDown = vaultCells.has(brick) || !isSolid(world.startTiles[brick + ROW]);
      return isWayDown || isGuardWithin(RANGE.toDig, cell, sideOfDig(action));
    }
    const turnsBack = isDirection(action) && CELL_STEP[action] === -CELL_STEP[previous];
    return !turnsBack || isGuardWithin(RANGE.toTurnBack, cell, 0);
  };
}
