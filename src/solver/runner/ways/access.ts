import { MAX_CELLS, type Tuning } from "../../../components/runner.ts";
import { Survey } from "../survey.ts";
import { UNREACHED } from "../trench.ts";
import { runnerRange } from "./flood.ts";

/** What it takes to get to a cell, from the easiest. */
export const Grade = {
  /** Walking, and digging down. */
  Plain: 0,
  /** Digging a brick, and coming back to it by another way. */
  Roundabout: 1,
  /** Standing on a guard. */
  Helped: 2,
  Impossible: 3,
} as const;

/** The grade of every cell from every other, worked out as it comes up. */
export class Access {
  private readonly known: (Uint8Array | undefined)[] = new Array(MAX_CELLS).fill(undefined);
  private readonly tiles: Uint8Array;
  private readonly heads: Uint8Array;
  private readonly survey: Survey;

  /** `heads` marks the cells that guards can get to. */
  constructor(tiles: Uint8Array, heads: Uint8Array, tuning: Tuning) {
    this.tiles = tiles;
    this.heads = heads;
    this.survey = new Survey(tuning);
  }

  from(start: number): Uint8Array {
    this.known[start] ??= this.measure(start);
    return this.known[start];
  }

  private measure(start: number): Uint8Array {
    const { survey, tiles } = this;
    survey.begin(tiles, start);
    while (survey.next() >= 0);
    const alone = runnerRange(tiles, start);
    const helped = runnerRange(tiles, start, this.heads);
    return helped.map((isHelped, cell) => {
      if (survey.distance[cell] !== UNREACHED) return Grade.Plain;
      if (alone[cell] === 1) return Grade.Roundabout;
      return isHelped === 1 ? Grade.Helped : Grade.Impossible;
    });
  }
}
