import { hasComponent } from "bitecs";
import {
  Brain,
  cellAt,
  cellCount,
  GUARD_SYMBOL,
  MAX_CELLS,
  MAX_GUARDS,
  NOWHERE,
  RUNNER_SYMBOL,
  type RuleSetName,
  type RunnerBlueprint,
  type RunnerComponents,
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
import { allocateWorld, entitiesWith, spawnFrom, type World } from "../engine/world.ts";
import { returnGuards } from "../systems/runner/burial.ts";
import { dig, lineUpDiggers } from "../systems/runner/digging.ts";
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
import { steerRunners } from "../systems/runner/steering.ts";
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
  steerRunners(world, action);
  huntRunner(world);
  lineUpDiggers(world);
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

function tilesOf(level: RunnerLevel): Uint8Array {
  const tiles = new Uint8Array(cellCount(sizeOf(level))).fill(Tile.Wall);
  level.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) tiles[cellAt(x, y)] = Math.max(TILE_SYMBOLS.indexOf(row[x]), Tile.Empty);
  });
  return tiles;
}

const cellsOf = ({ rows }: RunnerLevel, symbol: string): number[] =>
  rows.flatMap((row, y) => [...row].flatMap((drawn, x) => (drawn === symbol ? cellAt(x, y) : [])));

const standingAt = (cell: number): RunnerBlueprint => ({
  Position: { cell },
  Motion: { facing: 1, stillTicks: STANDSTILL },
});

const runnerAt = (cell: number, tuning: Tuning): RunnerBlueprint => ({
  ...standingAt(cell),
  Gait: { pace: tuning.runnerPace, startPace: tuning.runnerStartPace, stride: TILE / 4 },
  Body: { ridesHeads: Number(tuning.anyHeadHolds), letsGo: 1, isHeard: 1 },
  Runner: {},
  Digger: {},
  Collector: {},
});

const guardAt = (cell: number, pace: number, brain: number): RunnerBlueprint => ({
  ...standingAt(cell),
  Gait: { pace, startPace: pace, stride: TILE },
  Body: { queues: 1 },
  Guard: {},
  Hunter: { brain },
  Carrier: {},
});

/** Every entity in a level. Any order plays the same; actors come first because that makes the smallest buffer. */
export function castOf(level: RunnerLevel): RunnerBlueprint[] {
  const tuning = TUNING[level.rules];
  const guardCells = cellsOf(level, GUARD_SYMBOL).slice(tuning.dropsSpareGuards ? -tuning.maxGuards : 0);
  const guardPace = tuning.guardPaces[Math.min(guardCells.length, tuning.guardPaces.length) - 1];
  // Time limits how many holes one digger can have open, whatever the size of the level.
  const holeCount = Math.ceil(tuning.holeTicks / tuning.digTicks) + 1;
  return [
    // A draft with no start cannot be played, but is still drawn.
    runnerAt(cellsOf(level, RUNNER_SYMBOL)[0] ?? NOWHERE, tuning),
    ...guardCells.map((cell) => guardAt(cell, guardPace, tuning.guardBrain)),
    { HiddenLadder: {} },
    ...Array.from({ length: holeCount }, () => ({ Hole: {} })),
    ...cellsOf(level, TILE_SYMBOLS[Tile.Gold]).map((cell) => ({ Gold: { cell } })),
  ];
}

/** Who moves first can decide who gets a tile, so the order comes from the map and not from ids. */
function resolveQueries(world: World<RunnerComponents>) {
  const { Position, Motion, Gait, Runner, Digger, Collector, Guard, Hunter, Carrier, Hole, HiddenLadder, Gold } =
    world.components;
  const turnOf = (actor: number): number => Position.cell[actor] + (hasComponent(world, actor, Guard) ? MAX_CELLS : 0);
  const actorsWith = (component: object): number[] =>
    entitiesWith(world, Position, Motion, component).toSorted((a, b) => turnOf(a) - turnOf(b));
  const runners = actorsWith(Runner);
  return {
    runner: runners[0],
    hiddenLadder: entitiesWith(world, HiddenLadder)[0],
    actors: actorsWith(Gait),
    runners,
    diggers: actorsWith(Digger),
    collectors: actorsWith(Collector),
    guards: actorsWith(Guard),
    hunters: actorsWith(Hunter),
    carriers: actorsWith(Carrier),
    holes: entitiesWith(world, Hole),
    gold: entitiesWith(world, Gold).toSorted((a, b) => Gold.cell[a] - Gold.cell[b]),
  };
}

/** A level's terrain and rules, with any cast. */
export function worldWith(cast: readonly RunnerBlueprint[], level: RunnerLevel, start: Start): RunnerWorld {
  const size = sizeOf(level);
  // Ids start at 1.
  const layout = runnerLayout(size, (kind) => cast.findLastIndex((blueprint) => kind in blueprint) + 2);
  const world = allocateWorld(layout, start.seed);
  for (const blueprint of cast) spawnFrom(world, blueprint);
  const queries = resolveQueries(world);

  const { Terrain, Tally } = world.components;
  const tiles = tilesOf(level);
  Terrain.tile.set(tiles);
  Tally.goldLeft[0] = queries.gold.length;
  Tally.men[0] = start.carry[Carry.Men];
  Tally.score[0] = start.carry[Carry.Score];

  const withLadder = tiles.map((tile) => (tile === Tile.HiddenLadder ? Tile.Ladder : tile));
  // A new object: V8 turns one that gains this many fields into a dictionary, and ticks take twice as long.
  return {
    ...world,
    ...queries,
    size,
    tuning: TUNING[level.rules],
    startTiles: tiles,
    routeMaps: [createRouteMap(tiles), createRouteMap(withLadder)],
    shortcuts: {
      map: undefined,
      goal: NOWHERE,
      holeCells: new Int16Array(queries.holes.length),
      exits: new Uint8Array(tiles.length),
      ways: new Uint8Array(tiles.length),
    },
  };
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
  createWorld: (level, start) => worldWith(castOf(level), level, start),
  step,
  carryOut: ({ components: { Tally } }) => [Tally.men[0], Tally.score[0]],
  observer: (world) => () => describe(world),
};
