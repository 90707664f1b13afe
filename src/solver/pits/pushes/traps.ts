import { Positions } from "../../positions.ts";
import { Square } from "./board.ts";
import type { Course } from "./distances.ts";
import { cellOf, Way, type Yard } from "./yard.ts";

const LIMITS = { positions: 60, fence: 12, verdicts: 1 << 18 } as const;
const Verdict = { Open: 1, Trap: 2 } as const;

interface Trial {
  readonly barrels: readonly number[];
  readonly player: number;
  readonly parent?: Trial;
  high?: number;
  low?: number;
}

/**
 * Proves that a few barrels are in each other's way for good, by a small search without the rest, in which a barrel
 * vanishes once it can reach a plate. The same few turn up again and again, so most answers are remembered.
 */
export class Traps {
  private readonly yard: Yard;
  private readonly course: Course;
  private readonly taken: Uint8Array;
  private readonly verdicts = new Positions();

  constructor(yard: Yard, course: Course) {
    this.yard = yard;
    this.course = course;
    this.taken = new Uint8Array(yard.squares.length);
  }

  /** Tries the fences of the corrals beside a barrel, and its nearest neighbours. The areas of `real` must be counted. */
  catches(real: Yard, barrel: number, player: number, neighbours: number): boolean {
    const { squares, area } = real;
    const down = real.board.steps[3];
    let label = 1;
    for (const offset of [-1, 1, -down, down, -down - 1, -down + 1, down - 1, down + 1]) {
      const seed = barrel + offset;
      if (area[seed] <= 1 || area[seed] === label) continue;
      label = area[seed];
      const alone = (cell: number): boolean => area[cell] === label || squares[cell] === Square.Barrel;
      const fence = this.gather(real, seed, LIMITS.fence, alone);
      const wider = this.gather(real, seed, LIMITS.fence, (cell) => area[cell] !== 1);
      if (this.isTrap(fence, player) || (wider.length > fence.length && this.isTrap(wider, player))) return true;
    }
    return (
      neighbours > 0 &&
      this.isTrap(
        this.gather(real, barrel, neighbours + 1, () => true),
        player,
      )
    );
  }

  /** The nearest barrels, going only through cells that pass a test. */
  private gather({ squares, board }: Yard, start: number, most: number, passes: (cell: number) => boolean): number[] {
    const { taken } = this;
    const cells = [start];
    const barrels: number[] = [];
    taken.fill(0);
    taken[start] = 1;
    for (const cell of cells) {
      if (squares[cell] === Square.Barrel && barrels.push(cell) === most) break;
      for (let side = 0; side < 4; side++) {
        const next = cell + board.steps[side];
        if (taken[next] || squares[next] === Square.Wall || !passes(next)) continue;
        taken[next] = 1;
        cells.push(next);
      }
    }
    this.yard.work += 2 * cells.length;
    return barrels;
  }

  private isTrap(group: readonly number[], start: number): boolean {
    const { yard } = this;
    if (this.verdicts.size > LIMITS.verdicts) this.verdicts.clear();
    const waiting: Trial[] = [{ barrels: group, player: start }];
    const tried: Trial[] = [];
    for (let trial = waiting.shift(); trial; trial = waiting.shift()) {
      yard.enter(trial.barrels, trial.player);
      const { high, low } = yard;
      const verdict = this.verdicts.get(high, low);
      if (verdict === Verdict.Trap || tried.some((other) => other.low === low && other.high === high)) continue;
      tried.push(Object.assign(trial, { high, low }));
      const isDone = trial.barrels.every((cell) => this.course.isTarget[cell]);
      if (isDone || verdict === Verdict.Open || tried.length > LIMITS.positions) {
        for (let step: Trial | undefined = trial; step; step = step.parent) this.note(step, Verdict.Open);
        return false;
      }
      this.expand(trial, waiting);
    }
    for (const trial of tried) this.note(trial, Verdict.Trap);
    return true;
  }

  private note({ high = 0, low = 0 }: Trial, verdict: number): void {
    this.verdicts.set(high, low, verdict);
  }

  private expand(parent: Trial, waiting: Trial[]): void {
    const { yard } = this;
    const { isTarget, open } = this.course;
    const pushes: Trial[] = [];
    for (const cell of parent.barrels) {
      const sides = yard.grips(cell, Way.Push, open.alive);
      if (sides === 0) continue;
      const rest = parent.barrels.filter((other) => other !== cell);
      yard.squares[cell] = Square.Free;
      yard.chart(cell);
      const count = yard.haul(cell, sides, Way.Push, open.alive);
      yard.squares[cell] = Square.Barrel;
      for (let index = 0; index < count; index++) {
        if (isTarget[cellOf(yard.stances[index])]) return void waiting.unshift({ barrels: rest, player: cell, parent });
      }
      for (const [side, step] of yard.board.steps.entries()) {
        if (sides & (1 << side)) pushes.push({ barrels: [...rest, cell - step], player: cell, parent });
      }
    }
    waiting.push(...pushes);
  }
}
