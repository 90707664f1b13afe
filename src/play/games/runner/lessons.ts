/** What a lesson has to say in each situation. */

import {
  columnOf,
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
import { openingHere } from "./openings.ts";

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

const hasOpenHole = ({ holes, components: { Hole } }: RunnerWorld): boolean =>
  holes.some((hole) => Hole.ticksLeft[hole] > 0);

function aboutGuard(world: RunnerWorld, topic: string, findDig: () => Prompt | undefined): Prompt | undefined {
  const { Position, Motion, Carrier, Tally } = world.components;
  const [guard] = world.guards;
  const [here, there] = [Position.cell[world.runner], Position.cell[guard]];
  const stance = Motion.stance[guard];
  if (stance === Stance.Buried) return undefined;
  if (stance === Stance.Trapped)
    return topic === "trapping" ? "trapped" : topic === "heads" ? "cross-head" : "take-it-back";
  if (hasOpenHole(world)) return "keep-back";
  const across = columnOf(there) - columnOf(here);
  if (rowOf(there) === rowOf(here) && Math.abs(across) <= DANGER_TILES) return across < 0 ? "dig-left" : "dig-right";
  const isCarrying = Carrier.gold[guard] !== 0;
  // Once he has some gold, the guard has been dealt with.
  if (!isCarrying && Tally.goldLeft[0] < world.gold.length) return undefined;
  if (!isCarrying && topic === "thief") return "watch-him";
  return findDig() ?? (isCarrying ? "he-has-gold" : "let-him-come");
}

function promptFor(world: RunnerWorld, topic: string, findDig: () => Prompt | undefined): Prompt {
  const { Position, Terrain, Tally } = world.components;
  const cell = Position.cell[world.runner];
  const tile = Terrain.tile[cell];
  if (tile === Tile.Hole && Terrain.tile[cell + ROW] !== Tile.Empty) return "climb-out";
  if (Tally.goldLeft[0] === 0) return "leave";
  if (tile === Tile.Rope) return "let-go";
  if (topic === "digging") return hasOpenHole(world) ? "drop-in" : "dig-down";
  const warning = world.guards.length > 0 && aboutGuard(world, topic, findDig);
  if (warning) return warning;
  if (tile === Tile.Ladder && openingHere(world, Action.Up) === "firm") return "climb";
  if (topic === "ropes") return "cross-rope";
  return topic !== "gold" && Terrain.tile[cell + ROW] === Tile.Ladder ? "climb-down" : "take-gold";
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
