import { GoldState, NOWHERE, type RunnerWorld } from "../../components/runner.ts";
import type { Move } from "../../engine/script.ts";
import { Status, statusOf, tickOf } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import type { Filing } from "../frontier.ts";
import { mix } from "../hash-table.ts";
import { QUEUES } from "../queues.ts";
import { wordsOf } from "../tree.ts";
import { Appraisal } from "./appraisal.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Manner } from "./manner.ts";
import { type Memory, searchMemory } from "./memory.ts";
import type { Round, Style } from "./rounds.ts";
import { destinationOf, heldAfter, playStep, STEP_KINDS, WAIT_TICKS } from "./steps.ts";

/** A rank cannot be negative, so this is the most that can be gained by coming to a stage sooner than the first did. */
const HEAD_START = 20;

/** Best-first search from the position in a world, which it uses as scratch. */
export class Search {
  /** Whether a round ran out of steps to try, so that more rounds would be no use. */
  isExhausted = false;
  /** The pieces of gold that the latest round left for last, or never got. */
  hardestGold: readonly number[] = [];
  /** The steps to the furthest position of the latest round, and its stage. */
  furthest: { readonly steps: readonly Move[]; readonly stage: number } = { steps: [], stage: 0 };
  private readonly manner: Manner;
  private readonly world: RunnerWorld;
  private start: Int32Array;
  private readonly memory: Memory;
  private readonly appraisal: Appraisal;
  /** The tick at which each stage was first reached. */
  private readonly stageTicks = new Int32Array(QUEUES);
  private readonly filing: Filing = { stage: 0, place: 0, spot: 0, estimate: 0 };

  constructor(world: RunnerWorld, manner: Manner) {
    this.memory = searchMemory();
    this.world = world;
    this.manner = manner;
    this.start = wordsOf(world).slice();
    this.appraisal = new Appraisal(world);
  }

  /** A round from the position that the world is in now. It says nothing of whether the start can be won. */
  runFromHere(round: Round, budget: Budget): Move[] | undefined {
    const { start, hardestGold } = this;
    this.start = wordsOf(this.world).slice();
    const win = this.run(round, budget);
    this.start = start;
    this.hardestGold = hardestGold;
    this.isExhausted = false;
    return win;
  }

  /**
   * Searches afresh, until it wins, loses patience, fills its memory or spends the budget. It branches from every
   * position along `lead`, as well as from the start.
   */
  run(round: Round, budget: Budget, lead: readonly Move[] = []): Move[] | undefined {
    const { world, manner, appraisal } = this;
    const { tree, frontier, seen } = this.memory;
    const { Gold, Tally } = world.components;
    const state = wordsOf(world);
    state.set(this.start);
    tree.plant(state);
    frontier.reset(round.style);
    seen.clear();
    appraisal.reset(round.handicaps);
    this.hardestGold = [];
    this.stageTicks.fill(-1);
    this.offerSteps(0, round);
    for (const [node, { action, ticks }] of lead.entries()) {
      playStep(world, manner, tree.action[node], action, ticks);
      this.offerSteps(tree.add(node, action, ticks, state), round);
    }
    this.furthest = { steps: lead, stage: appraisal.stage };
    let progressAt = lead.length;
    while (tree.size < progressAt + round.patience && tree.hasRoom() && frontier.hasRoomFor(STEP_KINDS)) {
      const step = frontier.take();
      // Long waits pass over some positions, so running out with them proves less.
      this.isExhausted = step < 0 && round.style.longWait === WAIT_TICKS;
      if (step < 0 || budget.isSpent) break;
      const node = Math.floor(step / STEP_KINDS);
      const action = step % STEP_KINDS;
      tree.restore(node, state);
      const waitTicks = node % 2 === 0 ? round.style.longWait : WAIT_TICKS;
      const ticks = playStep(world, manner, tree.action[node], action, waitTicks);
      budget.count(Tally.goldLeft[0]);
      if (statusOf(world) === Status.Won) return [...tree.pathTo(node), { action, ticks }];
      if (statusOf(world) === Status.Lost || seen.visit(fingerprint(world, heldAfter(manner, action))) > 0) continue;
      this.offerSteps(tree.add(node, action, ticks, state), round);
      if (appraisal.stage >= this.furthest.stage) continue;
      this.furthest = { steps: tree.pathTo(tree.size - 1), stage: appraisal.stage };
      progressAt = tree.size;
      if (Tally.goldLeft[0] > 0) this.hardestGold = world.gold.filter((piece) => Gold.state[piece] !== GoldState.Taken);
    }
    return undefined;
  }

  /** Files the steps from the world's position without playing them, since most will never come up. */
  private offerSteps(node: number, { number, style }: Round): void {
    const { world, appraisal, filing } = this;
    appraisal.update(style);
    filing.stage = Math.min(appraisal.stage, QUEUES - 1);
    const delay = this.delayIn(filing.stage, style);
    filing.estimate = appraisal.estimate + delay;
    const first = (mix(node, number << 20) >>> 8) % STEP_KINDS;
    for (let turn = 0; turn < STEP_KINDS; turn++) {
      const action = (first + turn) % STEP_KINDS;
      const destination = destinationOf(world, action);
      if (destination === NOWHERE) continue;
      filing.place = mix(appraisal.task, destination);
      filing.spot = mix(mix(filing.place, appraisal.circumstances), (delay >> 2) * STEP_KINDS + action);
      this.memory.frontier.offer(node * STEP_KINDS + action, filing);
    }
  }

  private delayIn(stage: number, style: Style): number {
    const { world, stageTicks } = this;
    if (stageTicks[stage] < 0) stageTicks[stage] = tickOf(world);
    const tiles = (tickOf(world) - stageTicks[stage]) / world.tuning.runnerPace;
    return Math.max(0, Math.round(HEAD_START + tiles * style.delay));
  }
}
