import {
  Brain,
  cellAt,
  cellCount,
  GUARD_SYMBOL,
  MAX_GUARDS,
  NOWHERE,
  RUNNER_SYMBOL,
  type RuleSetName,
  type RunnerLevel,
  type RunnerWorld,
  runnerLayout,
  Stance,
  sizeOf,
  TILE,
  TILE_SYMBOLS,
  Tile,
  type Tuning,
} from "../components/runner.ts";
import { COMMON_ACTIONS, type Game, type Point, type Start } from "../engine/game.ts";
import { allocateWorld, entitiesWith, spawn } from "../engine/world.ts";
import { returnGuards } from "../systems/runner/burial.ts";
import { dig } from "../systems/runner/digging.ts";
import { carryGold } from "../systems/runner/gold-carrying.ts";
import { takeGold } from "../systems/runner/gold-taking.ts";
import { applyGravity } from "../systems/runner/gravity.ts";
import { regrowHoles } from "../systems/runner/holes.ts";
import { huntRunner } from "../systems/runner/hunting.ts";
import { moveActors } from "../systems/runner/movement.ts";
import { decideOutcome } from "../systems/runner/outcome.ts";
import { STANDSTILL, xOf, yOf } from "../systems/runner/position.ts";
import { createRouteMap } from "../systems/runner/route-map.ts";
import { score } from "../systems/runner/scoring.ts";
import { steerRunner } from "../systems/runner/steering.ts";
import { trapGuards } from "../systems/runner/traps.ts";

const STANDARD: Tuning = {
  runnerPace: 12,
  runnerStartPace: 24,
  guardPaces: [18],
  guardBrain: Brain.Pathfinding,
  maxGuards: MAX_GUARDS,
  dropsSpareGuards: false,
  touchDistance: (TILE * 3) / 4,
  digTicks: 15,
  digWaitTicks: 20,
  holeTicks: 300,
  regrowTicks: 30,
  trappedTicks: 240,
  returnTicks: 60,
  returnDistance: 3,
  minCarryTicks: 240,
  maxCarryTicks: 600,
  overdueTicks: 120,
  dropsOverdueOnTheMove: false,
  patienceTicks: 180,
  digsFromLadders: false,
  runnerClimbsOut: true,
  bottomlessHolesTrap: false,
  anyHeadHolds: false,
  goldPoints: 250,
  trapPoints: 0,
  buryPoints: 75,
  levelPoints: 1500,
};

const CLASSIC: Tuning = {
  ...STANDARD,
  guardPaces: [24],
  maxGuards: 32,
  holeTicks: 480,
  trappedTicks: 180,
  digsFromLadders: true,
  runnerClimbsOut: false,
  bottomlessHolesTrap: true,
  anyHeadHolds: true,
  trapPoints: 75,
};

export const TUNING: Record<RuleSetName, Tuning> = {
  standard: STANDARD,
  classic: CLASSIC,
  1983: {
    ...CLASSIC,
    guardPaces: [18, 24, 27, 29, 30],
    guardBrain: Brain.Scanning,
    maxGuards: 5,
    dropsSpareGuards: true,
    dropsOverdueOnTheMove: true,
  },
};

const STARTING_MEN = 5;

/** Slots of the carry-in. */
export const Carry = { Men: 0, Score: 1 } as const;

function step(world: RunnerWorld, action: number): void {
  steerRunner(world, action);
  huntRunner(world);
  applyGravity(world);
  moveActors(world);
  dig(world);
  regrowHoles(world);
  trapGuards(world);
  returnGuards(world);
  takeGold(world);
  carryGold(world);
  decideOutcome(world);
  score(world);
}

function readMap(level: RunnerLevel): { tiles: Uint8Array; cellsOf: (symbol: string) => number[] } {
  const tiles = new Uint8Array(cellCount(sizeOf(level))).fill(Tile.Wall);
  const cells: Record<string, number[]> = {};
  level.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      tiles[cellAt(x, y)] = Math.max(TILE_SYMBOLS.indexOf(row[x]), Tile.Empty);
      cells[row[x]] ??= [];
      cells[row[x]].push(cellAt(x, y));
    }
  });
  return { tiles, cellsOf: (symbol) => cells[symbol] ?? [] };
}

function createWorld(level: RunnerLevel, start: Start): RunnerWorld {
  const tuning = TUNING[level.rules];
  const size = sizeOf(level);
  const { tiles, cellsOf } = readMap(level);
  const guardCells = cellsOf(GUARD_SYMBOL).slice(tuning.dropsSpareGuards ? -tuning.maxGuards : 0);
  const guardPace = tuning.guardPaces[Math.min(guardCells.length, tuning.guardPaces.length) - 1];
  const goldCells = cellsOf(TILE_SYMBOLS[Tile.Gold]);
  // Time limits how many holes can be open at once, whatever the size of the level.
  const holeCount = Math.ceil(tuning.holeTicks / tuning.digTicks) + 1;
  const world = allocateWorld(runnerLayout(size, 1 + guardCells.length, holeCount, goldCells.length), start.seed);
  const { Position, Motion, Gait, Runner, Digger, Guard, Carrier, Hole, HiddenLadder, Gold, Terrain, Tally } =
    world.components;

  const spawnActor = (cell: number, pace: number, ...components: object[]): number => {
    const actor = spawn(world, Position, Motion, Gait, ...components);
    Gait.pace[actor] = pace;
    Position.cell[actor] = cell;
    Motion.facing[actor] = 1;
    Motion.stillTicks[actor] = STANDSTILL;
    return actor;
  };
  // A draft with no start cannot be played, but is still drawn.
  const runner = spawnActor(cellsOf(RUNNER_SYMBOL)[0] ?? NOWHERE, tuning.runnerPace, Runner, Digger);
  for (const cell of guardCells) spawnActor(cell, guardPace, Guard, Carrier);
  for (let count = 0; count < holeCount; count++) spawn(world, Hole);
  const hiddenLadder = spawn(world, HiddenLadder);
  for (const cell of goldCells) Gold.cell[spawn(world, Gold)] = cell;

  Terrain.tile.set(tiles);
  Tally.goldLeft[0] = goldCells.length;
  Tally.men[0] = start.carry[Carry.Men];
  Tally.score[0] = start.carry[Carry.Score];

  const withLadder = tiles.map((tile) => (tile === Tile.HiddenLadder ? Tile.Ladder : tile));
  return Object.assign(world, {
    size,
    tuning,
    startTiles: tiles,
    runner,
    hiddenLadder,
    actors: entitiesWith(world, Position, Motion),
    guards: entitiesWith(world, Guard),
    holes: entitiesWith(world, Hole),
    gold: entitiesWith(world, Gold),
    routeMaps: [createRouteMap(tiles), createRouteMap(withLadder)],
    shortcuts: {
      map: undefined,
      goal: NOWHERE,
      holeCells: new Int16Array(holeCount),
      exits: new Uint8Array(tiles.length),
      ways: new Uint8Array(tiles.length),
    },
  });
}

/** An actor's position in tiles. */
export function placeOf(world: RunnerWorld, actor: number): Point {
  return { x: xOf(world, actor) / TILE, y: yOf(world, actor) / TILE };
}

export interface RunnerReport extends Record<string, unknown> {
  player: Point;
  score: number;
  men: number;
  goldLeft: number;
  guards: (Point & { trapped: boolean; carrying: boolean })[];
  map: string[];
}

function describe(world: RunnerWorld): RunnerReport {
  const { Motion, Carrier, Terrain, Tally } = world.components;
  const rowText = (y: number): string =>
    Array.from(Terrain.tile.subarray(cellAt(0, y), cellAt(world.size.width, y)), (tile) => TILE_SYMBOLS[tile]).join("");
  return {
    player: placeOf(world, world.runner),
    score: Tally.score[0],
    men: Tally.men[0],
    goldLeft: Tally.goldLeft[0],
    guards: world.guards
      .filter((guard) => Motion.stance[guard] !== Stance.Buried)
      .map((guard) => ({
        ...placeOf(world, guard),
        trapped: Motion.stance[guard] === Stance.Trapped,
        carrying: Carrier.gold[guard] !== 0,
      })),
    map: Array.from({ length: world.size.height }, (_, y) => rowText(y)),
  };
}

export const runnerGame: Game<RunnerLevel, RunnerWorld> = {
  id: "runner",
  rulesVersion: 2,
  ticksPerSecond: 60,
  actions: [...COMMON_ACTIONS, "dig-left", "dig-right", "give-up"],
  defaultCarry: [STARTING_MEN, 0],
  createWorld,
  step,
  carryOut: ({ components: { Tally } }) => [Tally.men[0], Tally.score[0]],
  observer: (world) => () => describe(world),
};
