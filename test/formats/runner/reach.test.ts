import fc from "fast-check";
import { expect, test } from "vitest";
import { columnOf, rowOf } from "../../../src/components/runner.ts";
import { defaultStart } from "../../../src/engine/game.ts";
import { playMoves } from "../../../src/engine/script.ts";
import { reachGraph } from "../../../src/formats/runner/reach.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { anySize } from "../../support/runner-sizes.ts";

const WIDTH = 6;
const anyTiles = fc.array(fc.constantFrom(..."......####@HH-SX$"), { minLength: WIDTH * 6, maxLength: WIDTH * 6 });
const anyMove = fc.record({ action: fc.integer({ min: 0, max: 6 }), ticks: fc.integer({ min: 1, max: 30 }) });
const anyMoves = fc.array(anyMove, { minLength: 40, maxLength: 40 });

test.each(["standard", "classic"])(
  "with no guards, the runner never goes where the %s checker says he cannot",
  (rules) => {
    fc.assert(
      fc.property(anySize, anyTiles, anyMoves, ({ width, height }, tiles, moves) => {
        const rows = tiles
          .with(WIDTH + 2, "&")
          .join("")
          .match(/.{6}/g);
        // In the bottom right corner, the map meets the level's own edges.
        const padded = [...Array(height - rows.length).fill(""), ...rows].map((row) => row.padStart(width, "@"));
        const level = { name: "", rules, rows: padded };
        const { reached } = reachGraph(level).afterLadder;
        const world = runnerGame.createWorld(level, defaultStart(runnerGame));
        const strayed = new Set();
        playMoves(runnerGame, world, moves, () => {
          const cell = world.components.Position.cell[world.runner];
          if (!reached[rowOf(cell) * width + columnOf(cell)]) strayed.add(`${columnOf(cell)},${rowOf(cell)}`);
        });
        expect([...strayed], rows.join("\n")).toEqual([]);
      }),
    );
  },
);
