/** A beam search that moves forward in game time, so that the first win it comes to is the quickest of those it kept. */
import { NOWHERE, type RunnerWorld } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { Status, statusOf, tickOf } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import { mix } from "../hash-table.ts";
import { type Candidate, Shortlist } from "../shortlist.ts";
import { wordsOf } from "../tree.ts";
import { Appraisal } from "./appraisal.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Manner } from "./manner.ts";
import { searchMemory } from "./memory.ts";
import { MAX_FAILURES, type Pass, sweepPass } from "./passes.ts";
import { handicapsFor } from "./rounds.ts";
import { destinationOf, heldAfter, playStep, STEP_KINDS, WAIT_TICKS } from "./steps.ts";

/** A moment is this many ticks. Positions of the same moment compete with each other. */
const MOMENT_TICKS = 12;
/** In tiles of distance: what a key press costs. Of two ways to pass the time, he then takes the one that stands still. */
const PRESS_COST = 0.5;

/** A pass stays wide for this long after the gold that it was stuck at, since getting away is often the hard part. */
const ESCAPE_MOMENTS = 25;

interface Position extends Candidate {
  readonly node: number;
  readonly presses: number;
}

/** Whether a step from the world's position is worth playing. Leaving some out saves states, and may miss a win. */
export type StepFilter = (action: number, previous: number) => boolean;

export class Sweep {
  private readonly world: RunnerWorld;
  private readonly manner: Manner;
  private readonly start: Int32Array;
  private readonly state: Int32Array;
  private readonly startTick: number;
  private readonly appraisal: Appraisal;
  private readonly budget: Budget;
  private readonly isWorthTrying: StepFilter;
  /** The positions that have been reached, by moment. */
  private moments: Position[][] = [];
  /** The furthest stage of the latest pass, and the moment at which it was reached. */
  private furthest = { stage: 0, moment: 0 };
  /** The lowest estimate in that stage, and its moment. */
  private nearest = { estimate: 0, moment: 0 };

  /** It searches from the position in `world`, which it uses as scratch. */
  constructor(world: RunnerWorld, manner: Manner, budget: Budget, isWorthTrying: StepFilter = () => true) {
    this.world = world;
    this.manner = manner;
    this.budget = budget;
    this.isWorthTrying = isWorthTrying;
    this.state = wordsOf(world);
    this.start = this.state.slice();
    this.startTick = tickOf(world);
    this.appraisal = new Appraisal(world);
  }

  /** Steps that win in about `tickLimit` or less. When a pass is stuck, a wider one starts from some time before. */
  run(number: number, tickLimit: number): Move[] | undefined {
    searchMemory().tree.plant(this.start);
    this.appraisal.reset(handicapsFor(number, this.world.gold, []));
    this.moments = [[{ node: 0, presses: 0, fingerprint: 0, stage: 0, place: 0, spot: 0, estimate: 0 }]];
    const lastMoment = tickLimit / MOMENT_TICKS;
    let best = { stage: Number.POSITIVE_INFINITY, moment: 0 };
    for (let failures = 0, from = 0; failures < MAX_FAILURES && this.canGoOn(); ) {
      const pass = sweepPass(number, failures);
      from = Math.max(0, Math.min(best.moment - pass.rewind, failures > 1 ? from : best.moment));
      this.moments.length = Math.min(this.moments.length, from + 3);
      const win = this.advanceFrom(from, lastMoment, pass, best.stage);
      if (win || this.nearest.moment + pass.patience > lastMoment) return win;
      failures = this.furthest.stage < best.stage ? 1 : failures + 1;
      if (failures === 1) best = this.furthest;
    }
    return undefined;
  }

  private canGoOn(): boolean {
    return !this.budget.isSpent && searchMemory().tree.hasRoom();
  }

  private advanceFrom(first: number, last: number, pass: Pass, stuckStage: number): Move[] | undefined {
    const { moments } = this;
    const shortlist = new Shortlist(pass.style.spot);
    this.furthest = { stage: Number.POSITIVE_INFINITY, moment: first };
    this.nearest = { estimate: 0, moment: first };
    let { width } = pass;
    for (let now = first; now < Math.min(moments.length, last, this.nearest.moment + pass.patience); now++) {
      const isThrough = this.furthest.stage < stuckStage && now > this.furthest.moment + ESCAPE_MOMENTS;
      if (isThrough) width = pass.usualWidth;
      for (const position of shortlist.choose(moments[now] ?? [], width)) {
        const win = this.tryStepsFrom(position, now, pass);
        if (win || !this.canGoOn()) return win;
      }
    }
    return undefined;
  }

  private tryStepsFrom({ node, presses }: Position, now: number, pass: Pass): Move[] | undefined {
    const { world, manner, state } = this;
    const { tree } = searchMemory();
    const previous = tree.action[node];
    tree.restore(node, state);
    for (let action = 0; action < STEP_KINDS && tree.hasRoom(); action++) {
      if (destinationOf(world, action) === NOWHERE || !this.isWorthTrying(action, previous)) continue;
      const ticks = playStep(world, manner, previous, action, WAIT_TICKS);
      this.budget.count(world.components.Tally.goldLeft[0]);
      if (statusOf(world) === Status.Won) return [...tree.pathTo(node), { action, ticks }];
      if (statusOf(world) === Status.Playing) {
        const isPress = action !== previous && action !== Action.Wait;
        this.file(tree.add(node, action, ticks, state), presses + Number(isPress), now, pass);
      }
      tree.restore(node, state);
    }
    return undefined;
  }

  /** Adds the world's position to its moment, which must be a later one than `now`. */
  private file(node: number, presses: number, now: number, { style }: Pass): void {
    const { world, appraisal, moments } = this;
    appraisal.update(style);
    const { stage, estimate } = appraisal;
    const isFurthest = stage < this.furthest.stage;
    if (isFurthest) this.furthest = { stage, moment: now };
    if (isFurthest || (stage === this.furthest.stage && estimate < this.nearest.estimate))
      this.nearest = { estimate, moment: now };
    const time = (tickOf(world) - this.startTick) / MOMENT_TICKS;
    const moment = Math.max(now + 1, Math.floor(time));
    const place = mix(appraisal.task, world.components.Position.cell[world.runner]);
    moments[moment] ??= [];
    moments[moment].push({
      node,
      presses,
      fingerprint: fingerprint(world, heldAfter(this.manner, searchMemory().tree.action[node])),
      stage,
      place,
      spot: mix(place, appraisal.circumstances),
      estimate: estimate + time + presses * PRESS_COST,
    });
  }
}
