import { describe, expect, onTestFinished, test } from "vitest";
import type { RunnerLevel } from "../../src/components/runner.ts";
import { Action, defaultStart } from "../../src/engine/game.ts";
import { parseScript, playMoves, totalTicks } from "../../src/engine/script.ts";
import { STATUS_NAMES, statusOf } from "../../src/engine/world.ts";
import { problemsOf } from "../../src/formats/level-format.ts";
import { checkLevel } from "../../src/formats/runner/checker.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { masters, mastersRoutes } from "../../src/formats/runner/masters.ts";
import { runnerGame, TUNING } from "../../src/games/runner.ts";
import { runnerSolver } from "../../src/solver/runner/solver.ts";
import { levelFrom } from "../support/runner.ts";
import { SPOILERS, type Spoiler } from "./masters-ideas.ts";
import { fatalDelays, faultsOfRoute } from "./masters-routes.ts";

/** The solver's budget, with a level's idea and without. */
const STATES = 32_000;
/** Effort is measured with budgets that double from this. */
const LEAST_STATES = 125;

const file = runnerFormat.read(masters.text);
const levels = file.entries.map(({ level }) => level);
const routes = mastersRoutes.map((script) => parseScript(runnerGame, script));

const begin = (level: RunnerLevel) => runnerGame.createWorld(level, defaultStart(runnerGame));
const secondsOf = (script: string) => totalTicks(parseScript(runnerGame, script)) / runnerGame.ticksPerSecond;

function statusAfter(level: RunnerLevel, script: string) {
  const world = begin(level);
  playMoves(runnerGame, world, parseScript(runnerGame, script));
  return STATUS_NAMES[statusOf(world)];
}

const isSolved = (level: RunnerLevel, states: number) =>
  runnerSolver.solve(level, begin(level), { seconds: Number.POSITIVE_INFINITY, states }) !== undefined;

/** A change of rules lasts until the test ends. */
function spoil(level: RunnerLevel, spoiler: Spoiler): RunnerLevel {
  if ("rules" in spoiler) {
    const { classic } = TUNING;
    TUNING.classic = { ...classic, ...spoiler.rules };
    onTestFinished(() => {
      TUNING.classic = classic;
    });
    return level;
  }
  const [x, y, symbol] = spoiler.tile;
  const spoilt = { ...level, rows: level.rows.with(y, [...level.rows[y]].with(x, symbol).join("")) };
  expect(checkLevel(spoilt)).toEqual([]);
  return spoilt;
}

/** The states that finding a win takes, times the keys that playing one takes. */
function effortOf(level: RunnerLevel, index: number): number {
  let states = LEAST_STATES;
  while (states < STATES && !isSolved(level, states)) states *= 2;
  return states * routes[index].filter(({ action }) => action !== Action.Wait).length;
}

/** By its bricks, stone, ladders and ropes alone, so that a moved piece of gold does not hide a symmetry. */
function isSymmetric({ rows }: RunnerLevel): boolean {
  const built = rows.map((row) => row.replace(/[$&0SX]/g, "."));
  return built.every((row) => row === [...row].reverse().join(""));
}

test("there are 24 classic levels with no problems, each with its own name, map and one-line hint", () => {
  expect(levels.map(({ rules }) => rules)).toEqual(Array(24).fill("classic"));
  expect([...file.problems, ...file.entries.flatMap((entry) => problemsOf(runnerFormat, entry))]).toEqual([]);
  expect(levels.map(({ name }) => name).toSorted()).toEqual(Object.keys(SPOILERS).toSorted());
  expect(new Set(levels.map(({ rows }) => rows.join())).size).toBe(24);
  expect(new Set(levels.map(({ hint }) => hint)).size).toBe(24);
  for (const { hint } of levels) expect(hint).toMatch(/^.{20,100}$/);
});

test("every level shows whole on an upright phone and has at most two guards, and at most four are symmetric", () => {
  expect(levels.filter(({ rows }) => rows[0].length > 18 || rows.join().split("0").length > 3)).toEqual([]);
  expect(levels.filter(isSymmetric).length).toBeLessThanOrEqual(4);
});

test("the levels are in order of effort", { timeout: 180_000 }, () => {
  const efforts = levels.map(effortOf);
  expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
});

test("a route that only just beats a guard to the ladder is spoilt by a delay, and one with time in hand is not", () => {
  const route = parseScript(runnerGame, "right:39 wait:12 up:39");
  const race = (gap: number) => levelFrom(`@@@S @@@S @@@S &$.S${".".repeat(gap)}0`, "classic");
  expect(statusAfter(race(3), "right:39 wait:12 up:39")).toBe("won");
  expect(fatalDelays(race(3), route)).toContain("key 2 is 30 ticks late");
  expect(fatalDelays(race(8), route)).toEqual([]);
});

describe.each(levels.map((level, index) => ({ level, index, number: index + 1, name: level.name })))(
  "$number $name",
  ({ level, index }) => {
    test("is won by its recorded win, and leaves time on par even for the coach", () => {
      const { moves, par } = masters.wins[index];
      expect(statusAfter(level, moves)).toBe("won");
      expect(par).toBeGreaterThan(Math.max(secondsOf(moves) * 1.5, secondsOf(mastersRoutes[index]) * 1.2));
    });

    test("has a coach's route that survives small delays", () => {
      expect(faultsOfRoute(level, routes[index])).toEqual([]);
    });

    test("gives the player five seconds to look round", () => {
      expect(statusAfter(level, "wait:300")).toBe("playing");
    });

    test("is solved with its idea, and not without it, in the same number of states", () => {
      expect(isSolved(level, STATES)).toBe(true);
      expect(isSolved(spoil(level, SPOILERS[level.name]), STATES)).toBe(false);
    });
  },
);
