import { GoldState, type RunnerWorld } from "../../components/runner.ts";
import type { Move } from "../../engine/script.ts";
import { Status, statusOf } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import { Dice } from "../dice.ts";
import { Priorities } from "./priorities.ts";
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
/** An errand that only moves guards counts as this much of a failure. */
const IDLE_ERRAND = 0.4;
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

const stepsTo = (end: Camp): Move[] =>
  campsTo(end)
    .reverse()
    .flatMap(({ steps }) => steps);

/** Wins a level an errand at a time, and learns which gold to go for first. */
export class Campaign {
  private lines: Line[] = [];
  private readonly base: Camp;
  private readonly priorities: Priorities;
  private readonly dice = new Dice(1);
  private readonly tactics: Tactics;
  private readonly world: RunnerWorld;
  private readonly budget: Budget;

  /** It starts from the position in `world`, which it uses as scratch. */
  constructor(world: RunnerWorld, search: Search, budget: Budget) {
    this.world = world;
    this.budget = budget;
    this.base = this.pitch(undefined, []);
    this.priorities = new Priorities(world.components.Gold.cell.length, this.dice);
    this.tactics = new Tactics(world, search, budget, this.dice);
  }

  /** Runs errands until it wins, or too many fail. */
  march(): Move[] | undefined {
    const { world, dice, priorities } = this;
    let camp = this.chooseStart();
    let furthest = camp;
    priorities.beginMarch();
    for (let failures = 0; failures < MAX_FAILURES && !this.budget.isSpent; ) {
      world.bytes.set(camp.state);
      const wanted = priorities.choose(camp.pieces, failures);
      const steps = this.tactics.attempt(wanted, camp.failures);
      const { state } = world.components.Gold;
      if (!steps || wanted.every((piece) => state[piece] !== GoldState.Taken)) priorities.noteFailure(wanted);
      if (!steps) {
        failures++;
        camp.failures++;
        if (camp.parent && camp.failures > 2 && dice.below(3) === 0) camp = camp.parent;
        continue;
      }
      camp = this.pitch(camp, steps);
      if (statusOf(world) === Status.Won) return stepsTo(camp);
      if (camp.pieces.length < furthest.pieces.length) {
        furthest = camp;
        failures = 0;
      } else failures += IDLE_ERRAND;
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

  private learnFrom(end: Camp): void {
    const { priorities } = this;
    priorities.learn(end.pieces, end.parent?.pieces.filter((piece) => !end.pieces.includes(piece)) ?? []);
    const costOf = ({ end, retries }: Line): number => priorities.weigh(end.pieces) * (1 + retries * RETRY_COST);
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
