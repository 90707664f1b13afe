import { GoldState, type RunnerWorld } from "../../components/runner.ts";
import type { Move } from "../../engine/script.ts";
import { Status, statusOf } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import { Dice } from "../dice.ts";
import type { Search } from "./search.ts";
import { Tactics } from "./tactics.ts";

/** A position between two errands. */
interface Camp {
  readonly state: Uint8Array;
  readonly parent: Camp | undefined;
  readonly steps: readonly Move[];
  /** The pieces of gold that are left. */
  readonly pieces: readonly number[];
  failures: number;
}

/** Where a march got to, and how many have since tried to better it. */
interface Line {
  readonly end: Camp;
  retries: number;
}

const MAX_LINES = 12;
/** A march ends after this many failures in a row. */
const MAX_FAILURES = 8;
/** One march in this many begins at the start, and the rest somewhere along the best line. */
const FRESH_ODDS = 4;
/** The share that each retry adds to a line's cost, since it may be lost already. */
const RETRY_COST = 0.3;

/** From the latest. */
function campsTo(end: Camp): Camp[] {
  const camps = [end];
  for (const { parent } of camps) if (parent) camps.push(parent);
  return camps;
}

/** Wins a level an errand at a time, and learns which gold to go for first. */
export class Campaign {
  private lines: Line[] = [];
  private readonly base: Camp;
  /** By entity: how often a piece has been left over, lately and ever. */
  private readonly blame: Float64Array;
  private readonly hardness: Float64Array;
  private readonly dice = new Dice(1);
  private readonly tactics: Tactics;
  private readonly world: RunnerWorld;
  private readonly budget: Budget;

  /** It starts from the position in `world`, which it uses as scratch. */
  constructor(world: RunnerWorld, search: Search, budget: Budget) {
    this.world = world;
    this.budget = budget;
    this.base = this.pitch(undefined, []);
    this.blame = new Float64Array(world.components.Gold.cell.length);
    this.hardness = this.blame.slice();
    this.tactics = new Tactics(world, search, budget, this.dice);
  }

  /** Runs errands until it wins, or too many fail. */
  march(): Move[] | undefined {
    const { world, dice } = this;
    let camp = this.chooseStart();
    let furthest = camp;
    const urgency = this.blame.map((amount) => amount * dice.below(100));
    for (let failures = 0; failures < MAX_FAILURES && !this.budget.isSpent; ) {
      world.bytes.set(camp.state);
      const steps = this.tactics.attempt(this.choosePieces(camp, urgency, failures), camp.failures);
      if (!steps) {
        failures++;
        camp.failures++;
        if (camp.parent && camp.failures > 2 && dice.below(3) === 0) camp = camp.parent;
        continue;
      }
      camp = this.pitch(camp, steps);
      if (statusOf(world) === Status.Won)
        return campsTo(camp)
          .reverse()
          .flatMap(({ steps }) => steps);
      if (camp.pieces.length < furthest.pieces.length) {
        furthest = camp;
        failures = 0;
      } else failures += 0.25;
    }
    this.learnFrom(furthest);
    return undefined;
  }

  private chooseStart(): Camp {
    const { dice, lines } = this;
    if (lines.length === 0 || dice.below(FRESH_ODDS) === 0) return this.base;
    lines[0].retries++;
    const camps = campsTo(lines[0].end);
    return camps[dice.below(1 + dice.below(camps.length))];
  }

  private choosePieces({ pieces }: Camp, urgency: Float64Array, failures: number): readonly number[] {
    const { dice } = this;
    const most = Math.max(0, ...pieces.map((piece) => urgency[piece]));
    const urgent = pieces.filter((piece) => urgency[piece] >= most / 2);
    return failures < 2 || pieces.length === 0 ? urgent : dice.pick([urgent, pieces, [dice.pick(pieces)]]);
  }

  private learnFrom(end: Camp): void {
    const { blame, hardness } = this;
    for (const piece of this.world.gold) blame[piece] *= 0.7;
    for (const piece of end.pieces) {
      blame[piece] += 1 / end.pieces.length;
      hardness[piece] += 1 / end.pieces.length;
    }
    const costOf = ({ end, retries }: Line): number =>
      end.pieces.reduce((sum, piece) => sum + 0.2 + hardness[piece], 0.5) * (1 + retries * RETRY_COST);
    const twin = this.lines.find((line) => String(line.end.pieces) === String(end.pieces));
    const others = this.lines.filter((line) => line !== twin);
    const line = { end, retries: twin?.retries ?? 0 };
    this.lines = [line, ...others].sort((a, b) => costOf(a) - costOf(b)).slice(0, MAX_LINES);
  }

  private pitch(parent: Camp | undefined, steps: readonly Move[]): Camp {
    const { bytes, gold, components } = this.world;
    const pieces = gold.filter((piece) => components.Gold.state[piece] !== GoldState.Taken);
    return { state: bytes.slice(), parent, steps, pieces, failures: 0 };
  }
}
