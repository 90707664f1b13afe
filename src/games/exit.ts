import { type ExitLevel, type ExitWorld, exitLayout, isOpen, positionOf } from "../components/exit.ts";
import { Action, COMMON_ACTIONS, type Game, STEP_X, STEP_Y, type Start } from "../engine/game.ts";
import { randomBelow } from "../engine/random.ts";
import { allocateWorld, Status, spawn, statusOf } from "../engine/world.ts";
import { chase } from "../systems/exit/chase.ts";
import { escapeByExit } from "../systems/exit/escape.ts";
import { walk } from "../systems/exit/walk.ts";

const TUNING = {
  tickMilliseconds: 150,
  /** Grumpy waits this many ticks, less the level's number, between steps. */
  grumpyTicks: 8,
  /** Set with `npm run bench -- exit`. */
  gridSizes: [12, 10, 8, 7, 6],
} as const;

export const EXIT_LEVELS: readonly ExitLevel[] = TUNING.gridSizes.map((size, index) => ({
  name: `Level ${index + 1}`,
  number: index + 1,
  size,
}));

function createWorld(level: ExitLevel, { seed }: Start): ExitWorld {
  const { size, number } = level;
  const world = allocateWorld(exitLayout(size), seed);
  const { Position, Walker, Chaser } = world.components;
  const spawnOn = (square: number, ...components: object[]): number => {
    const entity = spawn(world, Position, ...components);
    Position.x[entity] = square % size;
    Position.y[entity] = Math.floor(square / size);
    return entity;
  };

  const lastSquare = size * size - 1;
  const red = spawnOn(0, Walker);
  const grumpy = spawnOn(lastSquare, Chaser);
  const exit = spawnOn(1 + randomBelow(world, lastSquare - 1));
  const grumpyTicks = TUNING.grumpyTicks - number;
  Chaser.ticksLeft[grumpy] = grumpyTicks;
  return Object.assign(world, { level, isLastLevel: number === EXIT_LEVELS.length, grumpyTicks, red, grumpy, exit });
}

function mapOf(world: ExitWorld): string[] {
  const side = Array.from({ length: world.level.size }, (_, index) => index);
  return side.map((y) => side.map((x) => (isOpen(world, x, y) ? "." : "#")).join(""));
}

/** For the optional aid: whether Red's latest step went nearer the exit. Undefined before his first. */
export function lastStepWarmth(world: ExitWorld): "warmer" | "colder" | undefined {
  const heading = world.components.Walker.heading[world.red];
  if (heading === Action.Wait) return undefined;
  const red = positionOf(world, world.red);
  const exit = positionOf(world, world.exit);
  const stillAhead = (exit.x - red.x) * STEP_X[heading] + (exit.y - red.y) * STEP_Y[heading];
  return stillAhead >= 0 ? "warmer" : "colder";
}

/** What follows a level that has ended: the first again after a loss, and nothing once the last is won. */
export function nextExitLevel(world: ExitWorld): ExitLevel | undefined {
  return EXIT_LEVELS.at(statusOf(world) === Status.Won ? world.level.number : 0);
}

/** Find the Exit. Nothing carries from one level to the next. */
export const exitGame: Game<ExitLevel, ExitWorld> = {
  id: "exit",
  rulesVersion: 1,
  ticksPerSecond: 1000 / TUNING.tickMilliseconds,
  actions: COMMON_ACTIONS,
  defaultCarry: [],
  createWorld,

  step(world: ExitWorld, action: number): void {
    walk(world, action);
    escapeByExit(world);
    chase(world);
  },

  carryOut: () => [],

  observer: (world) => () => ({
    player: positionOf(world, world.red),
    grumpy: positionOf(world, world.grumpy),
    exit: positionOf(world, world.exit),
    map: mapOf(world),
  }),
};
