import { type Position, Square } from "./board.ts";
import { type Course, FAR, measure } from "./distances.ts";
import { Way, type Yard } from "./yard.ts";

/** Added to the distance of a barrel that the plan would shut out. It is so large that a total counts them. */
export const STRAY = 1 << 12;

/** An order in which to cover the plates, with any barrels that must be parked on the way. */
export class Plan {
  /** Like a course's distances, but each plate's is measured around the barrels that are placed before it. */
  readonly table: Int32Array;
  /** The cells that must hold barrels at each stage. */
  private readonly stages: number[][];
  /** The stages that lack one barrel at most, each with the cell that lacks it, or 0. */
  private near: [number, number][] = [];
  private readonly stageWith: Int16Array;

  /** Takes the positions that a search passed through in pulling every barrel off the board, the last first. */
  constructor(yard: Yard, course: Course, positions: readonly Position[]) {
    const { shelf, floor, plates } = yard.board;
    const stages = positions.map(({ barrels }) => barrels.filter((cell) => cell < shelf));
    this.stages = stages;
    this.stageWith = new Int16Array(shelf);
    this.table = course.open.table.map((distance) => Math.min(distance + STRAY, FAR));
    for (const [column, plate] of plates.entries()) {
      const stage = stages.findLastIndex((cells) => !cells.includes(plate)) + 1;
      yard.enter(stages[stage], positions[stage].player);
      const sides = yard.sidesOf(plate);
      const placed = stages[stage].filter((cell) => cell !== plate);
      const { table } = measure(yard, [plate], Way.Push, placed, stage === 0 ? 0 : sides);
      for (const cell of floor) if (table[cell] < FAR) this.table[cell * plates.length + column] = table[cell];
    }
  }

  /** The latest stage that a position has reached. */
  look(squares: Uint8Array): number {
    let reached = 0;
    this.near = [];
    for (const [stage, cells] of this.stages.entries()) {
      const first = cells.findIndex((cell) => squares[cell] !== Square.Barrel);
      if (first < 0) reached = stage;
      if (first === cells.findLastIndex((cell) => squares[cell] !== Square.Barrel))
        this.near.push([stage, first < 0 ? 0 : cells[first]]);
    }
    return reached;
  }

  /** Prepares `stageAfter` for a barrel of the position that was looked at. */
  lift(barrel: number): void {
    this.stageWith.fill(0);
    for (const [stage, lacking] of this.near) if (!this.stages[stage].includes(barrel)) this.stageWith[lacking] = stage;
  }

  stageAfter(to: number): number {
    return Math.max(this.stageWith[0], this.stageWith[to]);
  }
}
