import fc from "fast-check";
import { expect, it } from "vitest";
import { isInside, isLoose, playerCell, Tile, tileOf } from "../../../src/components/pits.ts";
import { playMoves } from "../../../src/engine/script.ts";
import { checkProgram } from "../../../src/formats/pits/program.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { noticesOf, promptOf } from "../../../src/systems/pits/notices.ts";
import { anyMoves, anyProgram, busyLevel, rightProgram } from "./arbitraries.ts";
import { createWorld } from "./support.ts";

const FULL_POCKETS = [2, 2, 2, 2, 2, 2, 2];
const SIZE = { width: 4, height: 4 };

it("any text parses to problems that point into it", () => {
  fc.assert(
    fc.property(anyProgram, (text) => {
      for (const { line, column } of checkProgram(text, SIZE)) {
        expect(column).toBeLessThanOrEqual(text.split("\n")[line - 1].length + 1);
      }
    }),
    { numRuns: 1000 },
  );
});

it("a well-formed program has no errors", () => {
  fc.assert(
    fc.property(rightProgram, (text) => checkProgram(text, SIZE).every(({ severity }) => severity === "warning")),
  );
});

it("whatever the programs do, the player stays on the level and nothing floats", () => {
  fc.assert(
    fc.property(busyLevel(anyProgram), anyMoves, (level, moves) => {
      const world = createWorld(level, FULL_POCKETS);
      const { Grid, Registers } = world.components;
      const floats = (object, cell) =>
        isLoose(object) &&
        (Grid.ground[cell] === Tile.Nothing || (Grid.ground[cell] === Tile.Water) !== (object === Tile.StuckBarrel));
      playMoves(pitsGame, world, moves, () => {
        const { x, y } = tileOf(world, playerCell(world));
        expect([isInside(world, x, y), Grid.object.some(floats), Math.max(...Registers.value) <= 200]).toEqual([
          true,
          false,
          true,
        ]);
        expect(noticesOf(world).some(({ text }) => text.includes("undefined"))).toBe(false);
      });
    }),
  );
});

it("a snapshot copied into another world plays on to the same bytes and the same question", () => {
  fc.assert(
    fc.property(busyLevel(rightProgram), anyMoves, anyMoves, anyMoves, (level, before, detour, after) => {
      const [straight, restored] = [createWorld(level, FULL_POCKETS), createWorld(level, FULL_POCKETS)];
      playMoves(pitsGame, straight, before);
      playMoves(pitsGame, restored, detour);
      restored.bytes.set(straight.bytes);
      expect([promptOf(restored), noticesOf(restored)]).toEqual([promptOf(straight), noticesOf(straight)]);
      for (const world of [straight, restored]) playMoves(pitsGame, world, after);
      expect(Buffer.compare(restored.bytes, straight.bytes)).toBe(0);
    }),
  );
});
