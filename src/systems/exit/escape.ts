import { ExitEvent, type ExitWorld, isAt } from "../../components/exit.ts";
import { report } from "../../engine/events.ts";
import { endLevel, Status } from "../../engine/world.ts";

/** Wins the level the moment Red stands on the exit. */
export function escapeByExit(world: ExitWorld): void {
  const { Position } = world.components;
  const x = Position.x[world.exit];
  const y = Position.y[world.exit];
  if (!isAt(world, world.red, x, y)) return;
  report(world.events, world.isLastLevel ? ExitEvent.GameWon : ExitEvent.ExitFound, x, y);
  endLevel(world, Status.Won);
}
