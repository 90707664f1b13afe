import fc from "fast-check";
import { expect, test } from "vitest";
import { formatScript } from "../../../src/engine/script.ts";
import { caveGame } from "../../../src/games/cave.ts";
import { caveSolver } from "../../../src/solver/cave/solver.ts";
import { openCave, rowsOf, run, winsUnhurried } from "../../support/cave.ts";
import { anyExploredCave } from "../../support/cave-positions.ts";
import { randomCave } from "../../support/random-caves.ts";

const caveOf = (map) => ({ name: "", rows: rowsOf(map) });

/** Gives the script, having seen it win, or else the obstacle. The world must be left as it was. */
function solve(level, world = openCave(level), states = 50_000) {
  const before = world.bytes.slice();
  const obstacles = [];
  const moves = caveSolver.solve(level, world, { seconds: 600, states, onObstacle: (found) => obstacles.push(found) });
  expect(world.bytes).toEqual(before);
  if (!moves) return obstacles[0];
  const script = formatScript(caveGame, moves);
  expect([run(world, script).status, ...obstacles]).toEqual(["won"]);
  return script;
}

const solveAfter = (map, script) => solve(caveOf(map), run(openCave(caveOf(map)), script).world);

test("leaves one tunnel open behind it, to get to the other", () => {
  const cave = caveOf(".### .### .### .$$$ &... .### .### .### .$$$ ....");
  expect(winsUnhurried(cave, solve(cave))).toBe(true);
});

test("carries a rock down, to blast it with the floor", () => {
  expect(solve(caveOf("..#$ &!$# ##.# ##.# #### ##$#"))).toContain("right:2 down:2");
});

test("steps into a blast's gap before it closes, if there is no slower way", () => {
  expect(solve(caveOf("##.. ##.. ##.. $#!&"))).toBe("left blast left:2");
});

test("goes on from the middle of a fall, when waiting would lose", () => {
  expect(solveAfter("..## ..## $&$$", "right:2")).toBe("left:3");
});

test("has nothing to add to a win, and no way on from a loss", () => {
  expect(solveAfter("&$", "right")).toBe("");
  expect(solveAfter("&!$ ..$", "right blast")).toBe("dead-end");
});

test("takes the nugget that a miner with no & starts on", () => {
  expect(solve(caveOf("$"))).toBe("wait");
});

test("proves that there is no win when each of two ways shuts behind him", () => {
  expect(solve(caveOf("###.### ###.### $$$&$$$"))).toBe("dead-end");
});

test("claims nothing when it is stopped early", () => {
  const cave = caveOf("###.### ###.### $$$&$$$");
  expect(solve(cave, openCave(cave), 2)).toBeUndefined();
});

test("does not leave the nugget behind it for last", () => {
  expect(solve(caveOf("$..&.$...$...$"))).toBe("left:3 right:13");
});

test("agrees with trying every action, from any position of a small cave", () => {
  fc.assert(
    fc.property(anyExploredCave, fc.nat(), ({ level, positions }, choice) => {
      // The hardest positions are a move from being lost.
      const brinks = positions.flatMap(({ canWin, parents }) => (canWin ? [] : parents.filter((one) => one.canWin)));
      for (const choices of [positions, brinks].filter(({ length }) => length > 0)) {
        const { bytes, canWin } = choices[choice % choices.length];
        const world = openCave(level);
        world.bytes.set(bytes);
        const answer = solve(level, world);
        expect(answer).toBeDefined();
        expect(answer !== "dead-end").toBe(canWin);
      }
    }),
    { numRuns: 150, seed: 2 },
  );
});

test("wins a large cave the same way each time", () => {
  const cave = randomCave(12, 32);
  const script = solve(cave, openCave(cave), 1000);
  expect(winsUnhurried(cave, script)).toBe(true);
  expect(solve(cave, openCave(cave), 1000)).toBe(script);
});
