/** Cuts loops, waits and digs out of a win, wherever the rest of it still wins. */
import { CELL_BITS, type RunnerWorld } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { isPlaying, Status, statusOf } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import { type Manner, TIGHT } from "./manner.ts";
import { playStep, WAIT_TICKS } from "./steps.ts";

/** A step, with where the runner was and how much gold was left before it. */
interface Marked extends Move {
  readonly mark: number;
}

const markOf = ({ components: { Position, Tally }, runner }: RunnerWorld): number =>
  (Tally.goldLeft[0] << CELL_BITS) + Position.cell[runner];

const replay = (world: RunnerWorld, manner: Manner, previous: Move | undefined, { action, ticks }: Move): number =>
  playStep(world, manner, previous?.action ?? Action.Wait, action, Math.max(ticks, WAIT_TICKS));

/** Plays steps again, from index `from`. Gives up as soon as the runner strays from the way that they took before. */
function retrace(
  world: RunnerWorld,
  manner: Manner,
  previous: Move | undefined,
  steps: readonly Marked[],
  from: number,
  budget: Budget,
): Marked[] | undefined {
  const played: Marked[] = [];
  for (let index = from; index < steps.length && isPlaying(world); index++) {
    const { action, mark } = steps[index];
    if (markOf(world) !== mark) return undefined;
    played.push({ action, mark, ticks: replay(world, manner, played.at(-1) ?? previous, steps[index]) });
    budget.count(0);
  }
  return statusOf(world) === Status.Won ? played : undefined;
}

const ticksFrom = (steps: readonly Move[], from: number): number =>
  steps.reduce((sum, { ticks }, index) => (index < from ? sum : sum + ticks), 0);

/** One pass from start to finish, trying the longest cut first at each step. */
function cutLoops(world: RunnerWorld, manner: Manner, win: readonly Marked[], budget: Budget): readonly Marked[] {
  let steps = win;
  for (let from = 0; from < steps.length && !budget.isSpent; from++) {
    const here = world.bytes.slice();
    for (let to = steps.length - 1; to > from && !budget.isSpent; to--) {
      if (steps[to].mark !== steps[from].mark) continue;
      const rest = retrace(world, manner, steps[from - 1], steps, to, budget);
      world.bytes.set(here);
      if (!rest || ticksFrom(rest, 0) >= ticksFrom(steps, from)) continue;
      steps = [...steps.slice(0, from), ...rest];
      to = steps.length;
    }
    replay(world, manner, steps[from - 1], steps[from]);
  }
  return steps;
}

/** `win` is steps from the position in `world`, which is used as scratch. */
export function trim(world: RunnerWorld, win: readonly Move[], budget: Budget, manner = TIGHT): readonly Move[] {
  const start = world.bytes.slice();
  let steps: readonly Marked[] = win.map((step, index) => ({
    action: step.action,
    mark: markOf(world),
    ticks: replay(world, manner, win[index - 1], step),
  }));
  for (let before: readonly Marked[] = []; steps !== before && !budget.isSpent; ) {
    before = steps;
    world.bytes.set(start);
    steps = cutLoops(world, manner, steps, budget);
  }
  return steps;
}
