import { RUNNER_SYMBOL, type RunnerLevel, sizeOf, type Tuning } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { TUNING } from "../../games/runner.ts";

/** Tiles moved by each common action. Every array here has a value for each tile, row by row: `y * width + x`. */
export const tileSteps = (width: number): readonly number[] => [0, -1, 1, -width, width];

export const DIRECTIONS = [Action.Left, Action.Right, Action.Up, Action.Down] as const;

/** The runner's ways through a level with no guards, where a brick he could ever dig is both floor and hole. */
export interface Reach {
  /** A bit `1 << action` for each direction that leads out of a tile that he can reach. */
  readonly exits: Uint8Array;
  /** 1 where he can get to. */
  readonly reached: Uint8Array;
  /** 1 for a brick that he can get to dig. */
  readonly diggable: Uint8Array;
}

export interface ReachGraph {
  readonly beforeLadder: Reach;
  /** Goes on from everywhere reached before the hidden ladder showed. */
  readonly afterLadder: Reach;
}

/** Floods from the tiles already marked in `reached`, which it fills in, as it does `diggable`. */
function explore(tiles: string, width: number, tuning: Tuning, reached: Uint8Array, diggable: Uint8Array): Reach {
  const steps = tileSteps(width);
  const exits = new Uint8Array(tiles.length);
  const is = (tile: number, symbols: string): boolean => symbols.includes(tiles[tile] ?? "@");
  const isOpen = (tile: number): boolean => !is(tile, "#@X") || diggable[tile] === 1;
  const waiting: number[] = [];
  reached.forEach((isReached, tile) => {
    if (isReached) waiting.push(tile);
  });

  function go(from: number, direction: number): void {
    const to = from + steps[direction];
    exits[from] |= 1 << direction;
    if (!reached[to]) waiting.push(to);
    reached[to] = 1;
  }

  function digUnder(tile: number): void {
    const brick = tile + width;
    if (!is(brick, "#") || diggable[brick] || is(tile, "H-")) return;
    diggable[brick] = 1;
    // The hole is a new way on from the tiles around it.
    for (const direction of DIRECTIONS) {
      if (reached[brick + steps[direction]]) waiting.push(brick + steps[direction]);
    }
  }

  for (let tile = waiting.pop(); tile !== undefined; tile = waiting.pop()) {
    const below = tile + width;
    const climbs = is(tile, "H") || (tuning.runnerClimbsOut && diggable[tile] === 1);
    const hangs = is(tile, "H-");
    if (isOpen(below) || is(below, "X")) go(tile, Action.Down);
    if (climbs && isOpen(tile - width)) go(tile, Action.Up);
    if (!hangs && !is(below, "#@H")) continue;
    for (const side of [Action.Left, Action.Right]) {
      const column = (tile % width) + steps[side];
      if (column < 0 || column >= width || !isOpen(tile + steps[side])) continue;
      go(tile, side);
      if (!hangs || tuning.digsFromLadders) digUnder(tile + steps[side]);
    }
  }
  return { exits, reached, diggable };
}

/** The checker's generous graph. Nothing is reached in a draft with no start. */
export function reachGraph(level: RunnerLevel): ReachGraph {
  const tiles = level.rows.join("");
  const { width } = sizeOf(level);
  const tuning = TUNING[level.rules];
  const starts = new Uint8Array(tiles.length).map((_, tile) => Number(tiles[tile] === RUNNER_SYMBOL));
  const beforeLadder = explore(tiles, width, tuning, starts, new Uint8Array(tiles.length));
  const { reached, diggable } = beforeLadder;
  return {
    beforeLadder,
    afterLadder: explore(tiles.replaceAll("S", "H"), width, tuning, reached.slice(), diggable.slice()),
  };
}

/** 1 for each tile that the runner can get to while there is gold to take, which is where gold may go. */
export function reachableTiles(level: RunnerLevel): Uint8Array {
  return reachGraph(level).beforeLadder.reached;
}
