import { HashTable } from "./hash-table.ts";
import { power } from "./power.ts";
import { QUEUES, Queues } from "./queues.ts";

const MAX_SPOTS = 1 << 19;
const NONE = -1;
/** A stage keeps its turn for this many tries, since choosing one means looking at them all. */
const TURN_LENGTH = 16;

/** How a step is filed. `place` and `spot` are hashes, which must differ from one stage to another. */
export interface Filing {
  /** How much is left to do, from 0 to below `QUEUES`. */
  stage: number;
  /** Where the step leads. */
  place: number;
  /** The place and the circumstances. Steps in one spot are taken to be much alike. */
  spot: number;
  /** How far it is from there to the next stage, as a whole number. */
  estimate: number;
}

/** How soon the search turns from what it has tried to what it has not. */
export interface Boredom {
  /** Added to a step's estimate each time the tries of its place double. */
  readonly place: number;
  /** The same for its spot. */
  readonly spot: number;
  /** The stage that is nth furthest on gets a share of 1 / n to this power, which is a multiple of a half. */
  readonly focus: number;
}

/**
 * The steps that wait to be tried, and the choice of the next. Stages take turns, the furthest on most often. Within a
 * stage the best spot is the one with the lowest estimate that has been tried least, and it gives up its newest step.
 */
export class Frontier {
  private boredom: Boredom = { place: 0, spot: 0, focus: 0 };
  private stage = 0;
  private turnLeft = 0;
  private spotCount = 0;
  private readonly queues = new Queues(MAX_SPOTS);
  private readonly stageTries = new Int32Array(QUEUES);
  private readonly stagePlaces = new Int32Array(QUEUES);
  private readonly placeTries = new HashTable(17);
  private readonly spotNumbers = new HashTable(19);
  private readonly spots = {
    place: new Int32Array(MAX_SPOTS),
    estimate: new Int32Array(MAX_SPOTS),
    tries: new Int32Array(MAX_SPOTS),
    rank: new Int32Array(MAX_SPOTS),
    newestStep: new Int32Array(MAX_SPOTS),
  };
  private readonly olderStep: Int32Array;

  /** Steps are whole numbers below `maxSteps`. */
  constructor(maxSteps: number) {
    this.olderStep = new Int32Array(maxSteps);
  }

  reset(boredom: Boredom, spots = MAX_SPOTS): void {
    this.boredom = boredom;
    this.turnLeft = 0;
    this.spotCount = 0;
    this.queues.clear();
    this.stageTries.fill(0);
    this.stagePlaces.fill(0);
    this.placeTries.clear(spots);
    this.spotNumbers.clear(spots);
  }

  hasRoomFor(steps: number): boolean {
    return this.spotCount + steps < MAX_SPOTS;
  }

  offer(step: number, filing: Filing): void {
    const { spots } = this;
    const spot = this.spotNumbers.get(filing.spot) || this.addSpot(filing);
    spots.estimate[spot] = filing.estimate;
    if (spots.newestStep[spot] === NONE) this.enqueue(filing.stage, spot);
    this.olderStep[step] = spots.newestStep[spot];
    spots.newestStep[spot] = step;
  }

  /** Removes the most promising step. Negative when there are none left. */
  take(): number {
    const { spots, queues } = this;
    if (--this.turnLeft < 0 || queues.sizes[this.stage] === 0) this.beginTurn();
    const { stage } = this;
    if (stage === NONE) return NONE;
    let spot = queues.pop(stage);
    // Its place may have been tried, through other spots, since it joined the queue.
    for (; this.rankOf(spot) > spots.rank[spot]; spot = queues.pop(stage)) this.enqueue(stage, spot);
    const step = spots.newestStep[spot];
    spots.newestStep[spot] = this.olderStep[step];
    spots.tries[spot]++;
    this.stageTries[stage]++;
    if (this.placeTries.visit(spots.place[spot]) === 0) this.stagePlaces[stage]++;
    if (spots.newestStep[spot] !== NONE) this.enqueue(stage, spot);
    return step;
  }

  private addSpot(filing: Filing): number {
    const spot = ++this.spotCount;
    this.spotNumbers.set(filing.spot, spot);
    this.spots.place[spot] = filing.place;
    this.spots.tries[spot] = 0;
    this.spots.newestStep[spot] = NONE;
    return spot;
  }

  private rankOf(spot: number): number {
    const { spots, boredom } = this;
    const staleness =
      boredom.place * doublings(this.placeTries.get(spots.place[spot])) + boredom.spot * doublings(spots.tries[spot]);
    return spots.estimate[spot] + staleness;
  }

  private enqueue(stage: number, spot: number): void {
    this.spots.rank[spot] = this.rankOf(spot);
    this.queues.push(stage, this.spots.rank[spot], spot);
  }

  private beginTurn(): void {
    this.turnLeft = TURN_LENGTH;
    this.stage = NONE;
    let least = Number.POSITIVE_INFINITY;
    for (let stage = 0, behind = 1; stage < QUEUES; stage++) {
      if (this.queues.sizes[stage] === 0) continue;
      // A stage that reaches few places is likely to be a trap, so it gets less.
      const effort = (this.stageTries[stage] + 1) / Math.sqrt(this.stagePlaces[stage] + 1);
      const cost = effort * power(behind++, this.boredom.focus);
      if (cost >= least) continue;
      least = cost;
      this.stage = stage;
    }
  }
}

/** The logarithm of `tries + 1` to base 2, rounded down. */
export const doublings = (tries: number): number => 31 - Math.clz32(tries + 1);
