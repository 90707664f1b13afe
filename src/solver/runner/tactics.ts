import { MAX_CELLS, NOWHERE, type RunnerWorld } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import type { Dice } from "../dice.ts";
import { Expedition } from "./expedition.ts";
import { Burying } from "./guides/burying.ts";
import { Fetching } from "./guides/fetching.ts";
import { Parking } from "./guides/parking.ts";
import { TIGHT } from "./manner.ts";
import { thoroughRound } from "./rounds.ts";
import type { Search } from "./search.ts";
import { playStep } from "./steps.ts";
import { Traveller } from "./traveller.ts";
import { Errand } from "./trips/errand.ts";
import { Grade } from "./ways/access.ts";
import { Atlas } from "./ways/atlas.ts";

/** Every try is given longer as the search goes on: twice as long after this many states. */
const GROWTH_STATES = 300_000;

const Tactic = { Alone: 0, OverHeads: 1, Fetch: 2, Bury: 3, Park: 4, Improvise: 5 } as const;
const TACTICS = 6;

/** The odds of each tactic, for each grade of gold. */
const ODDS: readonly (readonly number[])[] = [
  [10, 4, 2, 1, 1, 3],
  [10, 4, 2, 1, 1, 1],
  [0, 10, 6, 2, 1, 1],
  [0, 1, 10, 3, 0, 1],
];

/** Chooses a way to get some gold, and tries it. */
export class Tactics {
  /** For each piece's cell and each tactic: it rises when the tactic gets the piece, and falls when it fails. */
  private readonly credit = new Float64Array(MAX_CELLS * TACTICS).fill(1);
  private readonly expedition: Expedition;
  private readonly traveller: Traveller;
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
    this.traveller = new Traveller(world, this.atlas, this.expedition, budget, dice);
  }

  /** Steps from the position in the world, which is left where they end. `failures` is how often it has been tried. */
  attempt(pieces: readonly number[], failures: number): Move[] | undefined {
    const { world, dice, credit } = this;
    const errand = new Errand(world, this.atlas, pieces);
    const cells = errand.wanted.length > 0 ? errand.wanted : [NOWHERE];
    const tactic = this.choose(errand, cells, failures);
    const effort = (1 + this.budget.states / GROWTH_STATES) * (failures > 0 && dice.below(6) === 0 ? 4 : 1);
    const steps = this.employ(tactic, errand, failures, effort);
    for (const cell of cells) {
      const at = cell * TACTICS + tactic;
      if (!steps) credit[at] /= 1 + credit[at] / 2 / cells.length;
      else if (tactic <= Tactic.Fetch && !world.components.Gold.cell.includes(cell)) credit[at] = 2;
    }
    return steps;
  }

  private choose({ easiest, pieces }: Errand, cells: readonly number[], failures: number): number {
    const creditOf = (tactic: number): number => Math.max(...cells.map((cell) => this.credit[cell * TACTICS + tactic]));
    if (this.world.guards.length === 0)
      return failures > 0 && this.dice.below(8) === 0 ? Tactic.Improvise : Tactic.Alone;
    if (failures === 0 && easiest < Grade.Helped && creditOf(Tactic.Alone) > 0.5) return Tactic.Alone;
    const odds = ODDS[easiest].map((odds, tactic) => odds * creditOf(tactic));
    if (pieces.length === 0) odds[Tactic.Fetch] = 0;
    if (this.atlas.hidden.pits.length === 0) odds[Tactic.Park] = 0;
    return this.dice.weigh(odds);
  }

  private employ(tactic: number, errand: Errand, failures: number, effort: number): Move[] | undefined {
    const { world } = this;
    const chart = this.atlas.hidden;
    if (tactic <= Tactic.OverHeads) return this.traveller.travel(errand, tactic === Tactic.OverHeads, failures, effort);
    if (tactic === Tactic.Improvise) return this.improvise(errand, effort);
    let guide: Fetching | Parking | Burying | undefined;
    if (tactic === Tactic.Fetch) guide = new Fetching(world, chart, errand);
    else if (tactic === Tactic.Park) guide = new Parking(world, chart, errand, chart.pits);
    // A guard who cannot be led there from where he is may come back in a better place.
    if (!guide?.isHopeful()) guide = new Burying(world, chart, errand);
    return guide.isHopeful() ? this.expedition.run(guide, 1200 * effort) : undefined;
  }

  /** A round without a plan, which may come upon what no guide knows of. */
  private improvise(errand: Errand, effort: number): Move[] | undefined {
    const { world, search } = this;
    const { goldLeft } = world.components.Tally;
    const goldBefore = goldLeft[0];
    const start = world.bytes.slice();
    const round = { ...thoroughRound(this.dice.below(100), world.gold, errand.pieces), patience: 1500 * effort };
    const steps = search.runFromHere(round, this.budget) ?? search.furthest.steps;
    world.bytes.set(start);
    for (const { action, ticks } of steps) playStep(world, TIGHT, Action.Wait, action, ticks);
    return !isPlaying(world) || (goldLeft[0] < goldBefore && errand.lossNow() === 0) ? [...steps] : undefined;
  }
}
