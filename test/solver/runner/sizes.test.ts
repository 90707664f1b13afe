import { expect, test } from "vitest";
import { MAX_SIZE, type RunnerLevel } from "../../../src/components/runner.ts";
import { defaultStart } from "../../../src/engine/game.ts";
import { playMoves } from "../../../src/engine/script.ts";
import { Status, statusOf } from "../../../src/engine/world.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { runnerSolver } from "../../../src/solver/runner/solver.ts";

const { width, height } = MAX_SIZE;

/** One corridor that winds down through every floor of the largest level, from the start to `end`. */
function winding(floor: string, end: string): string[] {
  return Array.from({ length: height }, (_, y) => {
    const ladderIsRight = (y >> 1) % 2 === (y % 2 === 1 ? 0 : 1);
    const inner = (y % 2 === 1 ? "@" : floor).repeat(width - 1);
    if (y === 0) return `&${inner}`;
    if (y === height - 1) return "@".repeat(width);
    const row = ladderIsRight ? `${inner}H` : `H${inner}`;
    return y === height - 2 ? end + row.slice(end.length) : row;
  });
}

test.each([
  ["the smallest level", ["S@@@@@@@", "S@@@@@@@", "S@@@@@@@", "S&....0$", "########", "@@@@@@@@"]],
  ["the largest, with the gold over 700 tiles away", winding(".", "$")],
  ["the largest, with a guard to pass in the last rows", winding(".", "$0").map((row) => row.replaceAll("@", "#"))],
  ["the largest, with over 700 pieces of gold", winding("$", "$").with(0, "&".padEnd(width, "."))],
])("it wins %s", (_, rows) => {
  const level: RunnerLevel = { name: "", rules: "standard", rows };
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  playMoves(runnerGame, world, runnerSolver.solve(level, world, { seconds: 50 }) ?? []);
  expect(statusOf(world)).toBe(Status.Won);
});
