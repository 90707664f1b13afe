/** What a lesson has to say in each situation. */

import {
  CELL_STEP,
  columnOf,
  MAX_CELLS,
  ROW,
  RunnerAction,
  type RunnerLevel,
  type RunnerWorld,
  rowOf,
  Stance,
  Tile,
} from "../../../components/runner.ts";
import { Action, advance, defaultStart } from "../../../engine/game.ts";
import { isPlaying, tickOf } from "../../../engine/world.ts";
import { runnerGame } from "../../../games/runner.ts";
import { currentRoutes } from "../../../systems/runner/pathfinding.ts";
import { listWalkable, stepTowards } from "../../../systems/runner/route-map.ts";

/** In the order of levels/lessons.txt. */
const TOPICS = ["gold", "ropes", "digging", "trapping", "heads", "thief"] as const;

export type Prompt =
  | "take-gold"
  | "climb"
  | "climb-down"
  | "cross-rope"
  | "let-go"
  | "dig-down"
  | "drop-in"
  | "climb-out"
  | "let-him-come"
  | "watch-him"
  | "he-has-gold"
  | "dig-left"
  | "dig-right"
  | "keep-back"
  | "trapped"
  | "cross-head"
  | "take-it-back"
  | "leave";

/** Time to read a prompt and find its key. */
const REACTION_TICKS = 45;
/** A guard this many tiles along the floor is too near for any other advice. */
const DANGER_TILES = 5;

/** The dig that would trap a guard, if it were pressed a moment from now. It is tried out in `trial`. */
function trappingDig(world: RunnerWorld, trial: RunnerWorld): Prompt | undefined {
  const { stance } = trial.components.Motion;
  const traps = (dig: number): boolean => {
    trial.bytes.set(world.bytes);
    for (let tick = 0; tick < world.tuning.holeTicks && isPlaying(trial); tick++) {
      advance(runnerGame, trial, tick === REACTION_TICKS ? dig : Action.Wait);
      if (stance[trial.guards[0]] === Stance.Trapped) return true;
    }
    return false;
  };
  return traps(RunnerAction.DigLeft) ? "dig-left" : traps(RunnerAction.DigRight) ? "dig-right" : undefined;
}

const walkable = new Int16Array(MAX_CELLS);

/** The cells of a shortest walk to the nearest cell that is wanted, without the first. Empty if there is none. */
function walkTo(world: RunnerWorld, actor: number, isWanted: (cell: number) => boolean): number[] {
  const [routes, from] = [currentRoutes(world), world.components.Position.cell[actor]];
  const goal = walkable.subarray(0, listWalkable(routes, from, walkable)).find(isWanted) ?? from;
  const cells: number[] = [];
  for (let cell = from; cell !== goal; cells.push(cell)) cell += CELL_STEP[stepTowards(routes, cell, goal)];
  return cells;
}

/** Whether a hole is open in the floor that the runner is on. */
const hasHoleNear = ({ holes, runner, components: { Hole, Position } }: RunnerWorld): boolean =>
  holes.some((hole) => Hole.ticksLeft[hole] > 0 && rowOf(Hole.cell[hole]) === rowOf(Position.cell[runner]) + 1);

interface Situation {
  readonly world: RunnerWorld;
  readonly topic: string;
  /** The runner's way to the nearest gold. */
  readonly walk: readonly number[];
  findDig(): Prompt | undefined;
}

function aboutGuard({ world, topic, walk, findDig }: Situation): Prompt | undefined {
  const { Position, Motion, Carrier, Tally, Terrain } = world.components;
  const [guard] = world.guards;
  const [here, there] = [Position.cell[world.runner], Position.cell[guard]];
  const stance = Motion.stance[guard];
  if (stance === Stance.Trapped) {
    if (topic === "heads") return walk.includes(there - ROW) ? "cross-head" : undefined;
    return topic === "trapping" ? "trapped" : "take-it-back";
  }
  // After a burial he comes back somewhere with no way out.
  const isShutIn = Terrain.tile[there] !== Tile.Hole && walkTo(world, guard, (cell) => cell === here).length === 0;
  if (stance === Stance.Buried || isShutIn) return undefined;
  if (hasHoleNear(world)) return "keep-back";
  const across = columnOf(there) - columnOf(here);
  if (rowOf(there) === rowOf(here) && Math.abs(across) <= DANGER_TILES) return across < 0 ? "dig-left" : "dig-right";
  const isCarrying = Carrier.gold[guard] !== 0;
  // Once he has some gold, the guard has been dealt with.
  if (!isCarrying && Tally.goldLeft[0] < world.gold.length) return undefined;
  if (!isCarrying && topic === "thief") return "watch-him";
  return findDig() ?? (isCarrying ? "he-has-gold" : "let-him-come");
}

function aboutWalk({ world, walk }: Situation): Prompt {
  const { Position, Terrain } = world.components;
  const here = Position.cell[world.runner];
  const inRow = walk.filter((cell) => rowOf(cell) === rowOf(here));
  if (walk[0] === here - ROW) return "climb";
  if (walk[0] === here + ROW && Terrain.tile[walk[0]] === Tile.Ladder) return "climb-down";
  const endsInDrop = inRow.length < walk.length && Terrain.tile[inRow.at(-1) ?? here] === Tile.Rope;
  if (Terrain.tile[here] === Tile.Rope) return endsInDrop ? "let-go" : "take-gold";
  return inRow.some((cell) => Terrain.tile[cell] === Tile.Rope) ? "cross-rope" : "take-gold";
}

function promptFor(world: RunnerWorld, topic: string, findDig: Situation["findDig"]): Prompt {
  const { Position, Terrain, Tally } = world.components;
  const here = Position.cell[world.runner];
  if (Terrain.tile[here] === Tile.Hole && Terrain.tile[here + ROW] !== Tile.Empty) return "climb-out";
  if (Tally.goldLeft[0] === 0) return "leave";
  const walk = walkTo(world, world.runner, (cell) => Terrain.tile[cell] === Tile.Gold);
  if (topic === "digging" && walk.length === 0) {
    return hasHoleNear(world) || world.components.Motion.stance[world.runner] === Stance.Falling
      ? "drop-in"
      : "dig-down";
  }
  const situation = { world, topic, walk, findDig };
  return (world.guards.length > 0 && aboutGuard(situation)) || aboutWalk(situation);
}

/** How often a dig is tried out afresh. */
const TRIAL_EVERY_TICKS = 15;

/** Makes a function that gives a lesson's prompt for any moment of it. */
export function createPrompter(level: RunnerLevel, lessonIndex: number): (world: RunnerWorld) => Prompt {
  const trial = runnerGame.createWorld(level, defaultStart(runnerGame));
  let tried: { readonly beat: number; readonly dig: Prompt | undefined } | undefined;
  return (world) =>
    promptFor(world, TOPICS[lessonIndex], () => {
      const beat = Math.floor(tickOf(world) / TRIAL_EVERY_TICKS);
      if (tried?.beat !== beat) tried = { beat, dig: trappingDig(world, trial) };
      return tried.dig;
    });
}
