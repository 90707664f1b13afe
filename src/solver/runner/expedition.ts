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
import { canEscape } from "./escape.ts";
import { fingerprint } from "./fingerprint.ts";
import { ASTRAY, COMPLETE, type Guide } from "./guides/guide.ts";
import { TIGHT } from "./manner.ts";
import { searchMemory } from "./memory.ts";
import { destinationOf, playStep, STEP_KINDS, WAIT_TICKS } from "./steps.ts";
import { gapBetween, runnerCell } from "./ways/cells.ts";

const BOREDOMS: readonly Boredom[] = [
  { place: 4, spot: 16, focus: 2 },
  { place: 8, spot: 16, focus: 1 },
  { place: 12, spot: 16, focus: 2 },
  { place: 20, spot: 12, focus: 2 },
];

/** In tiles: how near a guard must be for his side to make the runner's circumstances new, and for his very tile to. */
const GUARD_RANGE = { side: 4, tile: 3 } as const;

/** A short search of the real game, for the one thing that its guide is after. */
export class Expedition {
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
   * states without getting any further. It tries `lead` first, for as long as that goes well.
   */
  run(guide: Guide, patience: number, lead: readonly Move[] = []): Move[] | undefined {
    const { world, budget, dice } = this;
    const { tree, frontier, seen } = this.memory;
    const state = wordsOf(world);
    tree.plant(state);
    frontier.reset(dice.pick(BOREDOMS), patience * STEP_KINDS);
    seen.clear(patience * STEP_KINDS);
    let furthest = guide.advance(guide.stages);
    if (furthest === ASTRAY) return undefined;
    this.offerSteps(0, furthest, guide);
    let best = { node: 0, gain: 0 };
    let lastState = budget.states + patience;
    for (let led = 0; best.gain < COMPLETE && budget.states < lastState && !budget.isSpent; led++) {
      if (!tree.hasRoom() || !frontier.hasRoomFor(STEP_KINDS)) break;
      const isLed = led < lead.length && tree.size === led + 1;
      const step = isLed ? led * STEP_KINDS + lead[led].action : frontier.take();
      if (step < 0) break;
      const parent = Math.floor(step / STEP_KINDS);
      const action = step % STEP_KINDS;
      tree.restore(parent, state);
      const ticks = playStep(world, TIGHT, Action.Wait, action, isLed ? lead[led].ticks : WAIT_TICKS);
      budget.count(world.components.Tally.goldLeft[0]);
      if (statusOf(world) === Status.Won) return [...tree.pathTo(parent), { action, ticks }];
      if (statusOf(world) === Status.Lost || seen.visit(fingerprint(world, Action.Wait)) > 0) continue;
      const stage = guide.advance(this.stages[parent]);
      if (stage === ASTRAY) continue;
      const node = tree.add(parent, action, ticks, state);
      this.offerSteps(node, stage, guide);
      if (stage < furthest) {
        furthest = stage;
        lastState = budget.states + patience;
      }
      const gain = guide.gain();
      if (gain > best.gain && canEscape(world, budget)) best = { node, gain };
    }
    tree.restore(best.node, state);
    return best.node === 0 ? undefined : tree.pathTo(best.node);
  }

  private offerSteps(node: number, stage: number, guide: Guide): void {
    const { world, filing } = this;
    const circumstances = this.circumstances();
    const first = this.dice.below(STEP_KINDS);
    this.stages[node] = stage;
    filing.stage = Math.min(stage, QUEUES - 1);
    for (let turn = 0; turn < STEP_KINDS; turn++) {
      const action = (first + turn) % STEP_KINDS;
      const destination = destinationOf(world, action);
      if (destination === NOWHERE) continue;
      filing.estimate = guide.estimate(action, destination);
      filing.place = mix(stage << 16, destination);
      filing.spot = mix(mix(filing.place, circumstances), filing.estimate * STEP_KINDS + action);
      this.memory.frontier.offer(node * STEP_KINDS + action, filing);
    }
  }

  private circumstances(): number {
    const { world } = this;
    const { Hole, Position } = world.components;
    const cell = runnerCell(world);
    let hash = guardsNear(world, cell, GUARD_RANGE.side);
    for (const guard of world.guards) {
      if (gapBetween(Position.cell[guard], cell) <= GUARD_RANGE.tile) hash ^= mix(2, Position.cell[guard]);
    }
    for (const hole of world.holes) {
      if (Hole.cell[hole] !== NOWHERE && isHoleNear(Hole.cell[hole], cell)) hash ^= mix(1, Hole.cell[hole]);
    }
    return hash;
  }
}
