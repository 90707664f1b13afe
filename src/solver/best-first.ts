import { isPlaying, Status, statusOf, type World } from "../engine/world.ts";
import type { Budget } from "./budget.ts";
import { mix } from "./hash-table.ts";
import { Positions } from "./positions.ts";
import { Queues } from "./queues.ts";
import { MAX_NODES, Tree, wordsOf } from "./tree.ts";

const MAX_OFFERS = 3 << 19;

/** A game that takes turns, as a search sees it. Every method is about the position that `world` is in. */
export interface Puzzle {
  readonly world: World;
  /** What is worth trying, as whole numbers of the puzzle's choosing. A step may be many turns, such as a walk. */
  steps(): readonly number[];
  /** Plays a step by the real rules, and gives the number of moves that it took. */
  play(step: number): number;
  /** Words that are the same for two positions only if the same can be done from both. */
  identity(): Int32Array;
  /** A whole number that falls as a win comes nearer, or infinity if there is none. Called after `identity`. */
  estimate(): number;
  /** A small whole number. Positions compete only within their stage, and stages take turns. Called after `estimate`. */
  stage(): number;
}

export interface Aim {
  /** What each move so far adds to an estimate. At 0 any win will do; at 1 it looks for the shortest. */
  readonly thrift: number;
  /** Only wins of fewer moves than this are wanted. */
  readonly under?: number;
}

function allocate() {
  return {
    tree: new Tree(),
    queues: new Queues(MAX_OFFERS),
    offerOf: new Int32Array(MAX_NODES),
    parents: new Int32Array(MAX_OFFERS),
    steps: new Int32Array(MAX_OFFERS),
    costs: new Int32Array(MAX_OFFERS),
  };
}

/** One serves every search, or a pack's worth could pile up waiting for the collector. */
let memory: ReturnType<typeof allocate> | undefined;

/**
 * The steps that win from the puzzle's position, to which it is put back. It is "exhausted" if it tried every position
 * that they lead to, and undefined if the budget or the memory ran out first.
 */
export function searchBestFirst(puzzle: Puzzle, budget: Budget, aim: Aim): number[] | "exhausted" | undefined {
  memory ??= allocate();
  // A position that waits is only a step from its parent. Its state is kept once it has been taken up.
  const { tree, queues, offerOf, parents, steps, costs } = memory;
  const { world } = puzzle;
  const { thrift, under = Number.POSITIVE_INFINITY } = aim;
  const state = wordsOf(world);
  const before = state.slice();
  const seen = new Positions();
  let [offers, waiting, stages, stage] = [0, 0, 1, 0];

  /** Notes the position, unless it has been reached before, and as cheaply if that matters. */
  function isNew(cost: number): boolean {
    const words = puzzle.identity();
    let high = 0;
    let low = 1;
    for (let index = 0; index < words.length; index++) {
      high = mix(high, words[index]);
      low = mix(low + index, words[index]);
    }
    const known = seen.get(high, low);
    if (known !== 0 && (thrift < 1 || known <= cost + 1)) return false;
    seen.set(high, low, cost + 1);
    return true;
  }

  function offer(parent: number, step: number, cost: number): void {
    const estimate = isPlaying(world) && isNew(cost) ? puzzle.estimate() : Number.POSITIVE_INFINITY;
    budget.count(estimate);
    if (estimate === Number.POSITIVE_INFINITY) return;
    const queue = puzzle.stage();
    stages = Math.max(stages, queue + 1);
    parents[offers] = parent;
    steps[offers] = step;
    costs[offers] = cost;
    queues.push(queue, estimate + Math.floor(cost * thrift), offers++);
    waiting++;
  }

  function search(): number[] | "exhausted" | undefined {
    isNew(0);
    for (let node = 0, spent = 0; ; ) {
      const choices = puzzle.steps();
      if (offers + choices.length > MAX_OFFERS) return undefined;
      before.set(state);
      for (const step of choices) {
        const cost = spent + puzzle.play(step);
        if (cost < under && statusOf(world) === Status.Won) {
          const path = [step];
          for (let at = node; at !== 0; at = tree.parent[at]) path.push(steps[offerOf[at]]);
          return path.reverse();
        }
        if (cost < under) offer(node, step, cost);
        if (budget.isSpent) return undefined;
        state.set(before);
      }
      if (waiting-- === 0) return "exhausted";
      if (budget.isSpent || !tree.hasRoom()) return undefined;
      do stage = (stage + 1) % stages;
      while (queues.sizes[stage] === 0);
      const next = queues.pop(stage);
      tree.restore(parents[next], state);
      puzzle.play(steps[next]);
      node = tree.add(parents[next], 0, 0, state);
      offerOf[node] = next;
      spent = costs[next];
    }
  }

  tree.plant(state);
  queues.clear();
  const result = search();
  tree.restore(0, state);
  return result;
}
