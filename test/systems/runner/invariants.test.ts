import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { columnOf, GoldState, type LevelSize, ROW, rowOf, Stance, TILE, Tile } from "../../../src/components/runner.ts";
import { advance } from "../../../src/engine/game.ts";
import { playMoves } from "../../../src/engine/script.ts";
import { Header, isPlaying } from "../../../src/engine/world.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { isStill, spillCell, xOf, yOf } from "../../../src/systems/runner/position.ts";
import { scanForRunner } from "../../../src/systems/runner/scanning.ts";
import { forgetScans, isFirm, isSolid } from "../../../src/systems/runner/terrain.ts";
import { anySize } from "../../support/runner-sizes.ts";

const RUNS = { numRuns: Number(process.env.PROPERTY_RUNS ?? 120) };

const exactly = (length: number) => ({ minLength: length, maxLength: length });

function arenaOf({ width, height }: LevelSize) {
  const rowOfTiles = (tiles: string) => fc.array(fc.constantFrom(...tiles), exactly(width));
  const row = fc.oneof(rowOfTiles("..........H-$S"), rowOfTiles("##########HX@."), rowOfTiles("....###H-$SX@"));
  // Starting close keeps the runner, the guards and the holes in one another's way. That corner has the highest cells.
  const spot = fc.tuple(
    fc.integer({ min: Math.max(0, width - 10), max: width - 1 }),
    fc.integer({ min: Math.max(0, height - 9), max: height - 1 }),
  );
  return fc.record({
    grid: fc.array(row, exactly(height)),
    guards: fc.array(spot, { maxLength: 6, size: "max" }),
    runner: spot,
    rules: fc.constantFrom("standard", "classic", "1983"),
  });
}

const levels = fc
  .oneof(fc.constant({ width: 10, height: 9 }), anySize)
  .chain(arenaOf)
  .map(({ grid, guards, runner, rules }) => {
    const tiles = grid.map((line) => [...line]);
    for (const [x, y] of guards) tiles[y][x] = "0";
    tiles[runner[1]][runner[0]] = "&";
    return { name: "Random", rules, rows: tiles.map((line) => line.join("")) };
  });
const move = fc.record({ action: fc.nat(6), ticks: fc.integer({ min: 1, max: 40 }) });
const scripts = fc.array(move, { minLength: 60, maxLength: 90 });

const create = (level, seed) => runnerGame.createWorld(level, { seed, carry: [5, 0] });

/** Checks every tick. Capture is undone, so that play goes on long enough for holes to close on crowds. */
function always(faultIn) {
  fc.assert(
    fc.property(levels, scripts, fc.nat(), (level, moves, seed) => {
      const world = create(level, seed);
      let fault: string | undefined;
      playMoves(runnerGame, world, moves, () => {
        if (world.components.Runner.fate[world.runner] === 1) {
          world.components.Runner.fate[world.runner] = 0;
          world.header[Header.Status] = 0;
        }
        if (isPlaying(world)) fault ??= faultIn(world);
      });
      expect(fault).toBeUndefined();
    }),
    RUNS,
  );
}

const inPlay = (world, actors) => actors.filter((actor) => world.components.Motion.stance[actor] !== Stance.Buried);

/** The cells joined to one without crossing brick or wall. */
function spaceAround({ components: { Terrain } }, from) {
  const space = new Set<number>([from]);
  for (const cell of space) {
    for (const next of [cell - 1, cell + 1, cell - ROW, cell + ROW]) if (!isSolid(Terrain.tile[next])) space.add(next);
  }
  return space;
}

describe("on random levels of any size with random input", () => {
  test("lying, carried and taken gold always add up to the level's total", () =>
    always(({ components: { Terrain, Carrier, Gold, Tally }, guards, gold }) => {
      let lying = 0;
      for (let at = Terrain.tile.indexOf(Tile.Gold); at >= 0; at = Terrain.tile.indexOf(Tile.Gold, at + 1)) lying++;
      const carried = guards.filter((guard) => Carrier.gold[guard] !== 0).length;
      const taken = gold.filter((piece) => Gold.state[piece] === GoldState.Taken).length;
      if (lying + carried + taken !== gold.length) return `${lying} + ${carried} + ${taken} of ${gold.length}`;
      if (Tally.goldLeft[0] !== lying + carried) return `the bar shows ${Tally.goldLeft[0]}`;
    }));

  test("no part of anybody is inside brick or wall", () =>
    always((world) => {
      const { Position, Terrain } = world.components;
      for (const actor of inPlay(world, world.actors)) {
        if (Position.offsetX[actor] !== 0 && Position.offsetY[actor] !== 0) return `${actor} is off the grid`;
        for (const cell of [Position.cell[actor], spillCell(world, actor)]) {
          const solid = Terrain.tile[cell] === Tile.Brick || Terrain.tile[cell] === Tile.Wall;
          if (solid) return `${actor} is in ${columnOf(cell)},${rowOf(cell)}`;
        }
      }
    }));

  test("gold never passes through brick or wall", () => {
    const carriedAt = new WeakMap<object, Map<number, number>>();
    always((world) => {
      const { Position, Carrier, Gold } = world.components;
      const before = carriedAt.get(world) ?? [];
      carriedAt.set(world, new Map(world.guards.map((guard) => [Carrier.gold[guard], Position.cell[guard]])));
      for (const [piece, from] of before) {
        if (piece === 0 || Gold.state[piece] !== GoldState.Lying) continue;
        if (!spaceAround(world, from).has(Gold.cell[piece])) return `${piece} jumped from ${from}`;
      }
    });
  });

  test("a waiting guard who is two seconds overdue has no firm, empty tile beside him", () => {
    const overdueFor = new WeakMap<object, number[]>();
    always((world) => {
      const { Position, Motion, Carrier, Terrain } = world.components;
      const counts = overdueFor.get(world) ?? [];
      overdueFor.set(world, counts);
      const isShelf = (cell) => Terrain.tile[cell] === Tile.Empty && isFirm(Terrain.tile[cell + ROW]);
      for (const guard of world.guards) {
        const cell = Position.cell[guard];
        const isDue = Carrier.gold[guard] !== 0 && Carrier.ticksLeft[guard] <= 0 && isStill(world, guard);
        const couldDrop = isDue && Motion.stance[guard] === Stance.Footed && [cell - 1, cell + 1].some(isShelf);
        counts[guard] = couldDrop ? (counts[guard] ?? 0) + 1 : 0;
        if (counts[guard] > 120) return `${guard} keeps his gold`;
      }
    });
  });

  test("guards never overlap", () =>
    always((world) => {
      const guards = inPlay(world, world.guards);
      for (const a of guards) {
        for (const b of guards) {
          const apart = Math.max(Math.abs(xOf(world, a) - xOf(world, b)), Math.abs(yOf(world, a) - yOf(world, b)));
          if (a < b && apart < TILE) return `${a} and ${b} are ${apart} apart`;
        }
      }
    }));

  test("restoring a snapshot and replaying gives identical bytes, in the same world or a fresh one", () => {
    fc.assert(
      fc.property(levels, scripts, fc.nat(20), fc.nat(), (level, moves, split, seed) => {
        const world = create(level, seed);
        playMoves(runnerGame, world, moves.slice(0, split));
        const snapshot = world.bytes.slice();
        playMoves(runnerGame, world, moves.slice(split));
        const expected = world.bytes.slice();
        for (const again of [world, create(level, 0)]) {
          again.bytes.set(snapshot);
          playMoves(runnerGame, again, moves.slice(split));
          expect(Buffer.compare(again.bytes, expected)).toBe(0);
        }
      }),
      RUNS,
    );
  });

  test("guards neither jitter nor jam: round a still runner they catch him, or settle and stay settled", () => {
    fc.assert(
      fc.property(levels, fc.array(move), fc.nat(), (level, opening, seed) => {
        // Those guards may pace for ever.
        fc.pre(level.rules !== "1983");
        const world = create(level, seed);
        playMoves(runnerGame, world, opening);
        const places = () => world.guards.map((guard) => [xOf(world, guard), yOf(world, guard)]);
        for (let tick = 0; tick < 3000; tick++) advance(runnerGame, world, 0);
        if (!isPlaying(world)) return;
        const settled = places();
        for (let tick = 0; tick < 50; tick++) {
          advance(runnerGame, world, 0);
          expect(places()).toEqual(settled);
        }
        // A jam is guards blocking each other. In a queue, somebody at its head is where he wants to be.
        const { intent, stance } = world.components.Motion;
        if (world.guards.length > 0) expect(world.guards.some((guard) => intent[guard] === 0)).toBe(true);
        expect(world.guards.filter((guard) => stance[guard] === Stance.Falling)).toEqual([]);
      }),
      RUNS,
    );
  });
});

test("a scan that a guard remembers is the one that he would make afresh", () => {
  always((world) => {
    const scanAll = () => inPlay(world, world.guards).map((guard) => scanForRunner(world, guard));
    const remembered = scanAll();
    forgetScans(world);
    const fresh = scanAll();
    return String(remembered) === String(fresh) ? undefined : `remembered ${remembered}, but saw ${fresh}`;
  });
});
