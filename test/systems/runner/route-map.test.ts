import { expect, test } from "vitest";
import { cellAt, MAX_SIZE } from "../../../src/components/runner.ts";
import { Action, defaultStart } from "../../../src/engine/game.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { stepTowards } from "../../../src/systems/runner/route-map.ts";

const { width, height } = MAX_SIZE;

/** Floors with no way between them, so that most goals are out of reach and need a second plan. */
function largestRoutes() {
  const rows = Array.from({ length: height }, (_, y) => (y % 2 === 0 ? "." : "@").repeat(width));
  return runnerGame.createWorld({ name: "", rules: "standard", rows }, defaultStart(runnerGame)).routeMaps[0];
}

test("the plans for the largest level take well under a megabyte", () => {
  expect(largestRoutes().ways.byteLength).toBeLessThan(600_000);
});

test("steps stay right when there are more goals than plans", () => {
  const routes = largestRoutes();
  const goals = Array.from({ length: 2 * width * height }, (_, at) => [at % width, Math.floor(at / width) % height]);
  const steps = goals.map(([x, y]) => stepTowards(routes, cellAt(40, 30), cellAt(x, y)));
  expect(steps).toEqual(goals.map(([x]) => [Action.Left, Action.Wait, Action.Right][Math.sign(x - 40) + 1]));
});
