import type { Point } from "../engine/game.ts";
import { type Columns, table, type World } from "../engine/world.ts";

export interface ExitLevel {
  readonly name: string;
  /** From 1. Grumpy is faster on each. */
  readonly number: number;
  /** Squares along each side of the grid. */
  readonly size: number;
}

export const ExitEvent = {
  /** Red's steps have the codes of their actions. */
  SteppedLeft: 1,
  SteppedRight: 2,
  SteppedUp: 3,
  SteppedDown: 4,
  GrumpyStepped: 5,
  Caught: 6,
  ExitFound: 7,
  /** In place of `ExitFound` on the last level. */
  GameWon: 8,
} as const;

/** Entities are made in the order Red, Grumpy, exit, so each column stops at its last user. */
export function exitLayout(size: number) {
  return {
    Position: table(4, { x: Int8Array, y: Int8Array }),
    /** `heading` is the action code of his latest step, or 0 before the first. */
    Walker: table(2, { heading: Uint8Array }),
    Chaser: table(3, { ticksLeft: Uint8Array }),
    /** The grid, in reading order. A square closes when Red leaves it. */
    Square: table(size * size, { closed: Uint8Array }),
  };
}

export type ExitComponents = Columns<ReturnType<typeof exitLayout>>;

export interface ExitWorld extends World<ExitComponents> {
  readonly level: ExitLevel;
  readonly isLastLevel: boolean;
  /** Ticks from one of Grumpy's steps to the next. */
  readonly grumpyTicks: number;
  readonly red: number;
  readonly grumpy: number;
  readonly exit: number;
}

export function positionOf({ components: { Position } }: ExitWorld, entity: number): Point {
  return { x: Position.x[entity], y: Position.y[entity] };
}

export function isAt({ components: { Position } }: ExitWorld, entity: number, x: number, y: number): boolean {
  return Position.x[entity] === x && Position.y[entity] === y;
}

/** Whether a square is on the grid, and Red has never left it. */
export function isOpen({ components, level: { size } }: ExitWorld, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size && y < size && components.Square.closed[y * size + x] === 0;
}
