import { tsImport } from "tsx/esm/api";
import { describe, expect, test } from "vitest";
import { CaveAction } from "../../src/components/cave.ts";
import { parseScript, playMoves, totalTicks } from "../../src/engine/script.ts";
import { caveBuiltIn, deepCaves } from "../../src/formats/cave/built-in.ts";
import { caveFormat } from "../../src/formats/cave/format.ts";
import { reachWithoutBlasting } from "../../src/formats/cave/reach.ts";
import { problemsOf } from "../../src/formats/level-format.ts";
import { caveGame } from "../../src/games/cave.ts";
import { caveLossCheck } from "../../src/solver/cave/lost.ts";
import { openCave, rowsOf, run, winsUnhurried } from "../support/cave.ts";
import { playGreedily } from "../support/greedy-miner.ts";

const cavesOf = ({ text, wins }) =>
  caveFormat.read(text).entries.map(({ level }, index) => ({ ...level, win: wins[index].moves, par: wins[index].par }));
const [caves, deep] = [caveBuiltIn, deepCaves].map(cavesOf);

// Loaded by Node itself, because the test runner's way of importing makes the search several times slower.
const { caveSolver } = await tsImport("../../src/solver/cave/solver.ts", import.meta.url);

/** Enough to win each cave, and little more. The benchmark searches for longer. */
const STATES = { "Safety Net": 6000, Geodes: 9000, "Burning Bridges": 12_500 };
const solve = (cave) => caveSolver.solve(cave, openCave(cave), { seconds: 600, states: STATES[cave.name] ?? 1200 });

/** Each direction is preferred in one, and shunned in another. */
const TIE_BREAKS = [
  [1, 2, 3, 4],
  [2, 1, 4, 3],
  [3, 4, 2, 1],
  [4, 3, 1, 2],
];

test("there are four caves of 32 by 32, and eight deep ones", () => {
  expect(caves.map(({ rows }) => [rows[0].length, rows.length])).toEqual(Array(4).fill([32, 32]));
  expect(new Set(deep.map(({ name }) => name)).size).toBe(8);
});

test.each([caveBuiltIn, deepCaves])("series %# has no problems", ({ text }) => {
  const file = caveFormat.read(text);
  expect([...file.problems, ...file.entries.flatMap((entry) => problemsOf(caveFormat, entry))]).toEqual([]);
});

test("the greedy miner wins a cave where order does not matter, dynamite and all", () => {
  const level = { name: "", rows: rowsOf("&!$.#.. .!..#.$ ...!#.. ##.#### ####### ##$####") };
  for (const hoarder of [false, true]) expect(playGreedily(level, TIE_BREAKS[0], hoarder).status).toBe("won");
});

describe.each([...caves, ...deep])("$name", (cave) => {
  test("starts at rest", () => {
    expect(run(openCave(cave), "wait:3").map).toEqual(run(openCave(cave), "").map);
  });

  test("is won by its recorded win", () => {
    expect(run(openCave(cave), cave.win).status).toBe("won");
  });

  test("needs no quick fingers: the same steps win if the rocks settle after each", () => {
    expect(winsUnhurried(cave, cave.win)).toBe(true);
  });

  test("is never called lost on the way to its win", () => {
    const world = openCave(cave);
    const verdicts = new Set();
    const isLost = caveLossCheck(cave);
    playMoves(caveGame, world, parseScript(caveGame, cave.win), () => verdicts.add(isLost(world)));
    expect([...verdicts]).toEqual([false]);
  });

  test("has a par that leaves half as long again as its win", () => {
    const seconds = totalTicks(parseScript(caveGame, cave.win)) / caveGame.ticksPerSecond;
    expect(cave.par).toBeGreaterThan(seconds * 1.5);
  });

  test("is won by the solver", () => {
    expect(solve(cave)).toBeDefined();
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

test.each(deep)("$name needs every stick: its win spends them all, and none is found with one fewer", (cave) => {
  const sticks = cave.rows.join("").split("!").length - 1;
  const blasts = parseScript(caveGame, cave.win).filter(({ action }) => action === CaveAction.Blast);
  expect(totalTicks(blasts)).toBe(sticks);
  // A nugget in its place holds up the same rocks.
  const rows = cave.rows
    .join("\n")
    .replace(/!([^!]*)$/, "$$$1")
    .split("\n");
  expect(solve({ ...cave, rows })).toBeUndefined();
});
