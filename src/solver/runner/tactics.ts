import { MAX_CELLS, NOWHERE, type RunnerWorld, Tile } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import type { Dice } from "../dice.ts";
import { canEscape } from "./escape.ts";
import { Expedition } from "./expedition.ts";
import { Burying } from "./guides/burying.ts";
import { Fetching } from "./guides/fetching.ts";
import { Freeing } from "./guides/freeing.ts";
import { Parking } from "./guides/parking.ts";
import { TIGHT } from "./manner.ts";
import { Recruiter } from "./recruiter.ts";
import { thoroughRound } from "./rounds.ts";
import type { Search } from "./search.ts";
import { playStep } from "./steps.ts";
import { Traveller } from "./traveller.ts";
import { Errand } from "./trips/errand.ts";
import { Grade } from "./ways/access.ts";
import { Atlas } from "./ways/atlas.ts";

/** A tactic that has wasted this many states on a piece is half as likely to be chosen for it. */
const HALVING_STATES = 3000;
/** One that has wasted this many is given about twice as long. */
const GROWTH_STATES = 8000;
/** A tactic that fails at once is no better for that. */
const LEAST_WASTE = 500;

/** In states, at the least effort. */
const PATIENCE = 1200;

const Tactic = { Alone: 0, OverHeads: 1, Fetch: 2, Bury: 3, Park: 4, Improvise: 5, Free: 6 } as const;
const TACTICS = 7;

/** The odds of each tactic, for each grade of gold. */
const ODDS: readonly (readonly number[])[] = [
  [12, 5, 2, 1, 1, 2, 1],
  [12, 5, 2, 1, 1, 1, 1],
  [0, 12, 6, 1, 1, 1, 2],
  [0, 1, 10, 2, 0, 1, 3],
];

/** From a tactic that is plainly of no use here. */
const HOPELESS = false;

/** Chooses a way to get some gold, and tries it. */
export class Tactics {
  /** For each piece's cell and each tactic, the states that have been spent on it in vain since it last worked. */
  private readonly wasted = new Float64Array(MAX_CELLS * TACTICS);
  private readonly expedition: Expedition;
  private readonly traveller: Traveller;
  private readonly recruiter: Recruiter;
  private readonly atlas: Atlas;
  private readonly world: RunnerWorld;
  private readonly search: Search;
  private readonly budget: Budget;
  private readonly dice: Dice;

  constructor(world: RunnerWorld, search: Search, budget: Budget, dice: Dice) {
    this.world = world;
    this.search = search;
    this.budget = budget;
    this.dice = dice;
    this.atlas = new Atlas(world, budget);
    this.expedition = new Expedition(world, budget, dice);
    this.recruiter = new Recruiter(world, this.atlas, this.expedition, dice);
    this.traveller = new Traveller(world, this.atlas, this.recruiter, budget, dice);
  }

  /** Steps from the position in the world, which is left where they end. `failures` is how often it has been tried. */
  attempt(pieces: readonly number[], failures: number): Move[] | undefined {
    const { world, atlas, dice, budget, wasted } = this;
    const errand = new Errand(world, atlas, pieces);
    const cells = errand.wanted.length > 0 ? errand.wanted : [NOWHERE];
    const wastes = ODDS[0].map((_, tactic) => Math.min(...cells.map((cell) => wasted[cell * TACTICS + tactic])));
    const odds = this.oddsFor(errand, wastes, failures);
    const before = budget.states;
    let tactic: number;
    let steps: Move[] | undefined | typeof HOPELESS;
    do {
      tactic = dice.weigh(odds);
      odds[tactic] = 0;
      const effort = 1 + (wastes[tactic] / GROWTH_STATES) * dice.pick([0.25, 0.5, 1, 2]);
      steps = this.employ(tactic, errand, failures, effort);
    } while (steps === HOPELESS);
    const isGain = steps && cells.some((cell) => world.components.Terrain.tile[cell] !== Tile.Gold);
    for (const cell of cells) {
      const at = cell * TACTICS + tactic;
      if (!isGain) wasted[at] += (budget.states - before + LEAST_WASTE) / Math.sqrt(cells.length);
      else if (!world.components.Gold.cell.includes(cell)) wasted[at] /= 4;
    }
    return steps;
  }

  private oddsFor({ easiest }: Errand, wastes: readonly number[], failures: number): number[] {
    const isPlain = failures === 0 && easiest < Grade.Helped && wastes[Tactic.Alone] < HALVING_STATES;
    if (isPlain || this.world.guards.length === 0) return [1];
    return ODDS[easiest].map((odds, tactic) => odds / (HALVING_STATES + wastes[tactic]));
  }

  private employ(
    tactic: number,
    errand: Errand,
    failures: number,
    effort: number,
  ): Move[] | undefined | typeof HOPELESS {
    const { world } = this;
    const chart = this.atlas.current;
    if (tactic <= Tactic.OverHeads) return this.traveller.travel(errand, tactic === Tactic.OverHeads, failures, effort);
    if (tactic === Tactic.Improvise) return this.improvise(errand, effort);
    if (tactic === Tactic.Fetch) {
      return (
        errand.pieces.length > 0 && this.recruiter.follow(new Fetching(world, chart, errand), errand, PATIENCE * effort)
      );
    }
    let guide: Parking | Burying | Freeing;
    if (tactic === Tactic.Bury) guide = new Burying(world, chart, errand);
    else if (tactic === Tactic.Park) guide = new Parking(world, chart, errand);
    else guide = new Freeing(world, chart, errand, this.dice);
    return guide.isHopeful() && this.expedition.run(guide, PATIENCE * effort);
  }

  /** A round without a plan, which may come upon what no guide knows of. */
  private improvise(errand: Errand, effort: number): Move[] | undefined {
    const { world, search } = this;
    const { goldLeft } = world.components.Tally;
    const start = world.bytes.slice();
    const round = { ...thoroughRound(this.dice.below(100), world.gold, errand.pieces), patience: PATIENCE * effort };
    const steps = search.runFromHere(round, this.budget) ?? search.furthest.steps;
    world.bytes.set(start);
    // Its furthest position is often a trap, so he stops at the last good one before it.
    let stop = { length: 0, state: start };
    let goldAtStop = goldLeft[0];
    for (const [index, { action, ticks }] of steps.entries()) {
      playStep(world, TIGHT, Action.Wait, action, ticks);
      if (!isPlaying(world)) return [...steps];
      const isGain = goldLeft[0] < goldAtStop && errand.lossNow() === 0;
      if (!isGain || !canEscape(world, this.budget)) continue;
      stop = { length: index + 1, state: world.bytes.slice() };
      goldAtStop = goldLeft[0];
    }
    world.bytes.set(stop.state);
    return stop.length > 0 ? steps.slice(0, stop.length) : undefined;
  }
}
