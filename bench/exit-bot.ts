import { type ExitLevel, type ExitWorld, isOpen, positionOf } from "../src/components/exit.ts";
import { Action, advance, STEP_X, STEP_Y } from "../src/engine/game.ts";
import { isPlaying, Status, statusOf } from "../src/engine/world.ts";
import { EXIT_LEVELS, exitGame } from "../src/games/exit.ts";

const SEEDS = 1000;
const DIRECTIONS = [Action.Right, Action.Down, Action.Left, Action.Up];

export interface Bot {
  /** Steps that it thinks ahead. */
  readonly foresight: number;
  /** Ticks that each step takes it. */
  readonly pace: number;
}

export const SENSIBLE_BOT: Bot = { foresight: 4, pace: 1 };
const SLOW_BOT: Bot = { foresight: 4, pace: 2 };

function takeStep(world: ExitWorld, direction: number, pace: number): void {
  advance(exitGame, world, direction);
  for (let tick = 1; tick < pace; tick++) advance(exitGame, world, Action.Wait);
}

/** The most steps, up to `limit`, that Red can take uncaught if he starts this way. */
function safeSteps(world: ExitWorld, direction: number, limit: number, pace: number): number {
  const saved = world.bytes.slice();
  const from = positionOf(world, world.red);
  takeStep(world, direction, pace);
  const hasMoved = !isOpen(world, from.x, from.y);
  // A step into Grumpy's reach is still better than none: it may be the exit.
  let steps = hasMoved ? 0.5 : 0;
  if (hasMoved && isPlaying(world)) {
    steps = 1 + (limit > 1 ? Math.max(...DIRECTIONS.map((next) => safeSteps(world, next, limit - 1, pace))) : 0);
  }
  world.bytes.set(saved);
  return steps;
}

function openNeighbours(world: ExitWorld, x: number, y: number): number[][] {
  return DIRECTIONS.map((way) => [x + STEP_X[way], y + STEP_Y[way]]).filter(([x, y]) => isOpen(world, x, y));
}

/** How many open squares Red could still get to after stepping onto this one. */
function roomBeyond(world: ExitWorld, x: number, y: number): number {
  const { size } = world.level;
  const red = positionOf(world, world.red);
  const seen = new Set([y * size + x]);
  for (const square of seen) {
    for (const [nextX, nextY] of openNeighbours(world, square % size, Math.floor(square / size))) {
      if (nextX !== red.x || nextY !== red.y) seen.add(nextY * size + nextX);
    }
  }
  return seen.size;
}

/** Stays uncaught first, then avoids cutting squares off, then hugs the edge of what is left. */
function chooseStep(imagined: ExitWorld, { foresight, pace }: Bot): number {
  const red = positionOf(imagined, imagined.red);
  const merits = DIRECTIONS.map((direction) => {
    const safety = safeSteps(imagined, direction, foresight, pace);
    if (safety === 0) return Number.NEGATIVE_INFINITY;
    const x = red.x + STEP_X[direction];
    const y = red.y + STEP_Y[direction];
    return safety * 10_000 + roomBeyond(imagined, x, y) * 10 - openNeighbours(imagined, x, y).length;
  });
  return DIRECTIONS[merits.indexOf(Math.max(...merits))];
}

/** The bot's steps. It plays a copy of the level whose exit is off the grid, so it cannot know where that is. */
function planSearch(level: ExitLevel, bot: Bot): number[] {
  const imagined = exitGame.createWorld(level, { seed: 0, carry: [] });
  imagined.components.Position.x[imagined.exit] = -1;
  const steps: number[] = [];
  while (isPlaying(imagined)) {
    const direction = chooseStep(imagined, bot);
    steps.push(direction);
    takeStep(imagined, direction, bot.pace);
  }
  return steps;
}

/** The share of seeds 1 to 1,000 that the bot wins. Nothing it sees depends on the seed, so one plan serves all. */
export function winRate(level: ExitLevel, bot: Bot): number {
  const steps = planSearch(level, bot);
  let wins = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const world = exitGame.createWorld(level, { seed, carry: [] });
    for (const direction of steps) takeStep(world, direction, bot.pace);
    if (statusOf(world) === Status.Won) wins++;
  }
  return wins / SEEDS;
}

export function benchExitBot(): void {
  console.log(`Find the Exit: wins in ${SEEDS} seeds by a bot that cannot see the exit`);
  for (const level of EXIT_LEVELS) {
    const [fast, slow] = [SENSIBLE_BOT, SLOW_BOT].map((bot) => `${(winRate(level, bot) * 100).toFixed(1)}%`);
    console.log(`  ${level.name}, ${level.size}x${level.size}: ${fast} at full speed, ${slow} at half speed`);
  }
}
