import { ExitEvent, type ExitWorld, isAt, isOpen } from "../../components/exit.ts";
import { report } from "../../engine/events.ts";
import { endLevel, isPlaying, Status } from "../../engine/world.ts";

/** Steps Grumpy towards Red on both axes when his wait is up, or at once if Red is boxed in. Landing on Red loses. */
export function chase(world: ExitWorld): void {
  if (!isPlaying(world)) return;
  const { red, grumpy } = world;
  const { Position, Chaser } = world.components;
  if (--Chaser.ticksLeft[grumpy] > 0 && !isBoxedIn(world)) return;
  Chaser.ticksLeft[grumpy] = world.grumpyTicks;

  const x = Position.x[grumpy] + Math.sign(Position.x[red] - Position.x[grumpy]);
  const y = Position.y[grumpy] + Math.sign(Position.y[red] - Position.y[grumpy]);
  Position.x[grumpy] = x;
  Position.y[grumpy] = y;
  report(world.events, ExitEvent.GrumpyStepped, x, y);

  if (!isAt(world, red, x, y)) return;
  report(world.events, ExitEvent.Caught, x, y);
  endLevel(world, Status.Lost);
}

/** Whether Red can never move again. Being cut off from the exit does not count: a hurry would give that away. */
export function isBoxedIn(world: ExitWorld): boolean {
  const { Position } = world.components;
  const x = Position.x[world.red];
  const y = Position.y[world.red];
  return !(isOpen(world, x - 1, y) || isOpen(world, x + 1, y) || isOpen(world, x, y - 1) || isOpen(world, x, y + 1));
}
