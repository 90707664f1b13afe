/** Plays a route through, to see what it asks of the player. */
import { cellAt, ROW, RunnerEvent, type RunnerLevel, Stance, Tile } from "../components/runner.ts";
import { defaultStart } from "../engine/game.ts";
import { type Move, playMoves, totalTicks } from "../engine/script.ts";
import { runnerGame } from "../games/runner.ts";
import { guardIn } from "../systems/runner/crowd.ts";
import type { Motif } from "./motifs.ts";
import type { Piece } from "./pieces.ts";
import { distancesFrom, FAR } from "./ways.ts";

/** A stepped dig is made from inside a hole. To bridge is to stand on a trapped guard. */
type Deed = "gold" | "dig" | "stepped-dig" | "trap" | "bridge" | "hang" | "fall" | "fall-through";

export interface Review {
  /** The cells in which each thing is done, in order. */
  readonly deeds: Readonly<Record<Deed, readonly number[]>>;
  /** How often he takes gold from where there is no walking back to the piece before. */
  readonly forcedOrder: number;
  readonly seconds: number;
}

const EVENT_DEEDS: Readonly<Record<number, Deed | undefined>> = {
  [RunnerEvent.GoldTaken]: "gold",
  [RunnerEvent.HoleOpened]: "dig",
  [RunnerEvent.GuardTrapped]: "trap",
};

/** What each motif is there to make him do. */
const PURPOSES: Readonly<Record<Motif, Deed>> = {
  cellar: "dig",
  vault: "stepped-dig",
  keep: "stepped-dig",
  rope: "hang",
  corridor: "trap",
  drop: "fall",
  "false-floor": "fall-through",
  bridge: "bridge",
};

export function reviewRoute(level: RunnerLevel, moves: readonly Move[]): Review {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  const { events, runner, components } = world;
  const { Position, Motion, Terrain } = components;
  const deeds: Record<Deed, number[]> = {
    gold: [],
    dig: [],
    "stepped-dig": [],
    trap: [],
    bridge: [],
    hang: [],
    fall: [],
    "fall-through": [],
  };
  playMoves(runnerGame, world, moves, () => {
    const cell = Position.cell[runner];
    const tile = Terrain.tile[cell];
    for (let index = 0; index < events.count; index++) {
      const deed = EVENT_DEEDS[events.kind[index]];
      if (deed) deeds[deed].push(cellAt(events.x[index], events.y[index]));
      if (deed === "dig" && tile === Tile.Hole) deeds["stepped-dig"].push(cell);
    }
    const note = (deed: Deed, isDone: boolean): void => {
      if (isDone && deeds[deed].at(-1) !== cell) deeds[deed].push(cell);
    };
    note("bridge", Motion.stance[guardIn(world, cell + ROW)] === Stance.Trapped);
    note("hang", tile === Tile.Rope);
    note("fall", Motion.stance[runner] === Stance.Falling);
    note("fall-through", tile === Tile.FalseBrick);
  });
  const { gold } = deeds;
  const forced = gold.filter(
    (cell, index) => index > 0 && distancesFrom(world.startTiles, [cell])[gold[index - 1]] === FAR,
  );
  return { deeds, forcedOrder: forced.length, seconds: totalTicks(moves) / runnerGame.ticksPerSecond };
}

/** Whether the route takes gold in a piece, and does there what the piece is for. */
export const usesPiece = ({ deeds }: Review, { motif, cells }: Piece): boolean =>
  [deeds.gold, deeds[PURPOSES[motif]]].every((places) => places.some((cell) => cells.includes(cell)));

/** How hard a level is: what its route has to do, how long it takes, and how long it took to find. */
export function effortOf({ deeds, forcedOrder, seconds }: Review, states: number): number {
  const feats = deeds.dig.length + 2 * deeds.trap.length + 3 * deeds["stepped-dig"].length + 2 * forcedOrder;
  return Math.round(feats + seconds / 5 + states / 2500);
}
