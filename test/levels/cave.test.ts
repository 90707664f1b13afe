import { describe, expect, test } from "vitest";
import { Action, advance } from "../../src/engine/game.ts";
import { parseScript } from "../../src/engine/script.ts";
import { isPlaying } from "../../src/engine/world.ts";
import { caveBuiltIn } from "../../src/formats/cave/built-in.ts";
import { caveFormat } from "../../src/formats/cave/format.ts";
import { reachWithoutBlasting } from "../../src/formats/cave/reach.ts";
import { problemsOf } from "../../src/formats/level-format.ts";
import { caveGame } from "../../src/games/cave.ts";
import { openCave, rowsOf, run } from "../support/cave.ts";
import { playGreedily } from "../support/greedy-miner.ts";

const file = caveFormat.read(caveBuiltIn.text);
const caves = file.entries.map(({ level }, index) => ({ ...level, win: caveBuiltIn.wins[index].moves }));

/** Each direction is preferred in one, and shunned in another. */
const TIE_BREAKS = [
  [1, 2, 3, 4],
  [2, 1, 4, 3],
  [3, 4, 2, 1],
  [4, 3, 1, 2],
];

test("there are four caves of 32 by 32, with no problems", () => {
  expect(caves.map(({ rows }) => [rows[0].length, rows.length])).toEqual(Array(4).fill([32, 32]));
  expect([...file.problems, ...file.entries.flatMap((entry) => problemsOf(caveFormat, entry))]).toEqual([]);
});

test("the greedy miner wins a cave where order does not matter, dynamite and all", () => {
  const level = { name: "", rows: rowsOf("&!$.#.. .!..#.$ ...!#.. ##.#### ####### ##$####") };
  for (const hoarder of [false, true]) expect(playGreedily(level, TIE_BREAKS[0], hoarder).status).toBe("won");
});

describe.each(caves)("$name", (cave) => {
  test("starts at rest", () => {
    expect(run(openCave(cave), "wait:3").map).toEqual(run(openCave(cave), "").map);
  });

  test("is won by its recorded win", () => {
    expect(run(openCave(cave), cave.win).status).toBe("won");
  });

  test("needs no quick fingers: the same steps win if the rocks settle after each", () => {
    const world = openCave(cave);
    for (const { action, ticks } of parseScript(caveGame, cave.win)) {
      for (let step = 0; step < ticks; step++) {
        advance(caveGame, world, action);
        while (isPlaying(world) && world.components.Rock.motion.some(Boolean)) advance(caveGame, world, Action.Wait);
      }
    }
    expect(run(world, "").status).toBe("won");
  });

  test("has gold that no play without dynamite can reach", () => {
    const reached = reachWithoutBlasting(cave);
    expect([...cave.rows.join("")].some((symbol, cell) => symbol === "$" && !reached[cell])).toBe(true);
  });

  test("is not won by always going for the nearest gold", () => {
    for (const directions of TIE_BREAKS) {
      for (const hoarder of [false, true]) expect(playGreedily(cave, directions, hoarder).goldLeft).toBeGreaterThan(0);
    }
  });
});
