import {
  type CaveLevel,
  type CaveWorld,
  caveLayout,
  MINER_SYMBOL,
  TILE_SYMBOLS,
  Tile,
  type Tuning,
} from "../components/cave.ts";
import { COMMON_ACTIONS, type Game, type Point, type Start } from "../engine/game.ts";
import { allocateWorld, Status, spawn, statusOf } from "../engine/world.ts";
import { blast } from "../systems/cave/blast.ts";
import { caveIn } from "../systems/cave/cave-in.ts";
import { collect } from "../systems/cave/collect.ts";
import { walk } from "../systems/cave/walk.ts";

const TUNING: Tuning = { goldPoints: 10, dynamitePoints: 5, cavePoints: 100 };

/** The miner starts at the `&`, or at the top left if there is none. */
export function minerStart({ rows }: CaveLevel): Point {
  const y = rows.findIndex((row) => row.includes(MINER_SYMBOL));
  return y < 0 ? { x: 0, y: 0 } : { x: rows[y].indexOf(MINER_SYMBOL), y };
}

function createWorld(level: CaveLevel, { seed, carry: [startScore = 0] }: Start): CaveWorld {
  const width = level.rows[0].length;
  const height = level.rows.length;
  const world = allocateWorld(caveLayout(width * height), seed);
  const { Position, Miner, Satchel, Terrain, Rock, Tally } = world.components;

  [...level.rows.join("")].forEach((symbol, cell) => {
    Terrain.tile[cell] = symbol === MINER_SYMBOL ? Tile.Empty : TILE_SYMBOLS.indexOf(symbol);
    Rock.startRow[cell] = Math.floor(cell / width);
    if (Terrain.tile[cell] === Tile.Gold) Tally.goldLeft[0]++;
  });
  Tally.score[0] = startScore;

  const miner = spawn(world, Position, Miner, Satchel);
  const { x, y } = minerStart(level);
  Position.x[miner] = x;
  Position.y[miner] = y;
  Miner.facing[miner] = 1;
  return Object.assign(world, { tuning: TUNING, width, height, startScore, miner });
}

function mapOf({ components, width, height }: CaveWorld): string[] {
  const symbols = Array.from(components.Terrain.tile, (tile) => TILE_SYMBOLS[tile]).join("");
  return Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width));
}

/** What the bar shows. */
export function caveTally({ components, miner }: CaveWorld): { score: number; goldLeft: number; dynamite: number } {
  const { Tally, Satchel } = components;
  return { score: Tally.score[0], goldLeft: Tally.goldLeft[0], dynamite: Satchel.dynamite[miner] };
}

/** Cave-In. Its carry-in is the score. */
export const caveGame: Game<CaveLevel, CaveWorld> = {
  id: "cave",
  rulesVersion: 1,
  ticksPerSecond: 8,
  actions: [...COMMON_ACTIONS, "blast"],
  defaultCarry: [0],
  createWorld,

  step(world: CaveWorld, action: number): void {
    walk(world, action);
    collect(world);
    blast(world, action);
    caveIn(world);
  },

  carryOut: (world) => [statusOf(world) === Status.Won ? world.components.Tally.score[0] : world.startScore],

  observer: (world) => () => {
    const { x, y } = world.components.Position;
    return { player: { x: x[world.miner], y: y[world.miner] }, ...caveTally(world), map: mapOf(world) };
  },
};
