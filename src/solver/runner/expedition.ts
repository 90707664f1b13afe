import { NOWHERE, type RunnerWorld } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { Status, statusOf } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import type { Dice } from "../dice.ts";
import type { Boredom, Filing } from "../frontier.ts";
import { mix } from "../hash-table.ts";
import { QUEUES } from "../queues.ts";
import { MAX_NODES, wordsOf } from "../tree.ts";
import { guardsNear, isHoleNear } from "./appraisal.ts";
import { countHoarders } from "./couriers.ts";
import { canEscape } from "./escape.ts";
import { fingerprint } from "./fingerprint.ts";
import { ASTRAY, COMPLETE, type Guide } from "./guides/guide.ts";
import { TIGHT } from "./manner.ts";
import { searchMemory } from "./memory.ts";
import { destinationOf, playStep, STEP_KINDS, WAIT_TICKS } from "./steps.ts";
import { runnerCell } from "./ways/cells.ts";

/** It has one more kind of step than other searches. */
const LONG_WAIT = { kind: STEP_KINDS, ticks: 48 } as const;
const KINDS = STEP_KINDS + 1;

const BOREDOMS: readonly Boredom[] = [
  { place: 2, spot: 4, focus: 2 },
  { place: 4, spot: 6, focus: 2 },
  { place: 6, spot: 10, focus: 1.5 },
];

/** In tiles: how near a guard must be to make the runner's circumstances new. */
const GUARD_RANGES = [3, 5] as const;

/** A short search of the real game, for the one thing that its guide is after. */
export class Expedition {
  /** The furthest stage that the latest came to. */
  furthest = 0;
  private guardRange = 0;
  private readonly memory = searchMemory();
  private readonly stages = new Int16Array(MAX_NODES);
  private readonly filing: Filing = { stage: 0, place: 0, spot: 0, estimate: 0 };
  private readonly world: RunnerWorld;
  private readonly budget: Budget;
  private readonly dice: Dice;

  constructor(world: RunnerWorld, budget: Budget, dice: Dice) {
    this.world = world;
    this.budget = budget;
    this.dice = dice;
  }

  /**
   * The steps that gain most from the position in the world, which is left where they end. It gives up after `patience`
   * states without getting any further.
   */
  run(guide: Guide, patience: number): Move[] | undefined {
    const { world, budget, dice } = this;
    const { tree, frontier, seen } = this.memory;
    const state = wordsOf(world);
    const hoarders = countHoarders(world);
    tree.plant(state);
    frontier.reset(dice.pick(BOREDOMS), patience * KINDS);
    seen.clear(patience * KINDS);
    this.guardRange = dice.pick(GUARD_RANGES);
    this.furthest = guide.advance(guide.stages);
    if (this.furthest === ASTRAY) return undefined;
    this.offerSteps(0, this.furthest, guide);
    let best = { node: 0, gain: 0 };
    let lastState = budget.states + patience;
    while (best.gain < COMPLETE && budget.states < lastState && tree.hasRoom() && frontier.hasRoomFor(KINDS)) {
      const step = frontier.take();
      if (step < 0 || budget.isSpent) break;
      const parent = Math.floor(step / KINDS);
      const isLongWait = step % KINDS === LONG_WAIT.kind;
      const action = isLongWait ? Action.Wait : step % KINDS;
      tree.restore(parent, state);
      const ticks = playStep(world, TIGHT, Action.Wait, action, isLongWait ? LONG_WAIT.ticks : WAIT_TICKS);
      budget.count(world.components.Tally.goldLeft[0]);
      if (statusOf(world) === Status.Won) return [...tree.pathTo(parent), { action, ticks }];
      if (statusOf(world) === Status.Lost || seen.visit(fingerprint(world, Action.Wait)) > 0) continue;
      const stage = guide.advance(this.stages[parent]);
      if (stage === ASTRAY) continue;
      const node = tree.add(parent, action, ticks, state);
      this.offerSteps(node, stage, guide);
      if (stage < this.furthest) {
        this.furthest = stage;
        lastState = budget.states + patience;
      }
      const gain = guide.gain();
      if (gain > best.gain && countHoarders(world) <= hoarders && canEscape(world, budget)) best = { node, gain };
    }
    tree.restore(best.node, state);
    return best.node === 0 ? undefined : tree.pathTo(best.node);
  }

  private offerSteps(node: number, stage: number, guide: Guide): void {
    const { world, filing } = this;
    const circumstances = this.circumstances();
    const first = this.dice.below(KINDS);
    this.stages[node] = stage;
    filing.stage = Math.min(stage, QUEUES - 1);
    for (let turn = 0; turn < KINDS; turn++) {
      const kind = (first + turn) % KINDS;
      const action = kind === LONG_WAIT.kind ? Action.Wait : kind;
      const destination = destinationOf(world, action);
      if (destination === NOWHERE || (kind === LONG_WAIT.kind && destination !== runnerCell(world))) continue;
      filing.estimate = guide.estimate(action, destination);
      filing.place = mix(stage << 16, destination);
      filing.spot = mix(mix(filing.place, circumstances), filing.estimate * KINDS + kind);
      this.memory.frontier.offer(node * KINDS + kind, filing);
    }
  }

  private circumstances(): number {
    const { world } = this;
    const { Hole } = world.components;
    const cell = runnerCell(world);
    let hash = guardsNear(world, cell, this.guardRange);
    for (const hole of world.holes) {
      if (Hole.cell[hole] !== NOWHERE && isHoleNear(Hole.cell[hole], cell)) hash ^= mix(1, Hole.cell[hole]);
    }
    return hash;
  }
}
