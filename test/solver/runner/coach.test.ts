import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatScript } from "../../../src/engine/script.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { Budget } from "../../../src/solver/budget.ts";
import { runnerCoach } from "../../../src/solver/runner/coach.ts";
import { carefulManner } from "../../../src/solver/runner/manner.ts";
import { movesOf } from "../../../src/solver/runner/steps.ts";
import { Sweep } from "../../../src/solver/runner/sweep.ts";
import { FAULTLESS, judgeRoute } from "../../support/coach-rules.ts";
import { levelFrom, start } from "../../support/runner.ts";

const LIMIT = { seconds: Number.POSITIVE_INFINITY, states: 8000 };

/** Coaches a map from wherever a script leaves it, and judges the answer. */
function coach(map, { rules = "standard", after = "" } = {}) {
  const { world, play } = start(map, { rules });
  play(after);
  const before = world.bytes.slice();
  const moves = runnerCoach.solve(levelFrom(map, rules), world, LIMIT);
  expect(world.bytes).toEqual(before);
  const script = moves && formatScript(runnerGame, moves);
  return { script, verdict: judgeRoute(world, script ?? "") };
}

const GUARDED = "@@@@@@@@@@@S ..&......0$S ############";
const TWO_FLOORS = "S@@@@@@ S..&... H###### H...... H....$. #######";
const CHASE = "@@@@@@@@@@@@@S 0..&........$S";

describe("the judge of routes", () => {
  test.each([
    ["right:12 up:12", 1],
    ["right:12 wait:11 dig-left", 1],
    ["right:12 wait:3 right:12", 1],
    ["right:12 right:12 wait:6 wait:6 dig-left left:3", 0],
  ])("finds in %s %i hurried keys", (script, count) => {
    expect(judgeRoute(start("&....").world, script).hurried).toHaveLength(count);
  });

  test.each([
    ["row", "&.0"],
    ["column", "0 . &"],
  ])("sees a guard come within 1.25 tiles along a %s", (_, map) => {
    expect(judgeRoute(start(map).world, "wait:15").nearTicks).toEqual([14, 15]);
  });

  test("lets a trapped guard be near, until he climbs", () => {
    const game = start("..&...0 #######");
    game.play("dig-right wait:14");
    game.until(({ guards }) => guards[0].trapped);
    game.play("right:15");
    expect(judgeRoute(game.world, "wait:230").nearTicks[0]).toBe(225);
  });
});

describe.each(["standard", "classic"])("under %s rules", (rules) => {
  test("it traps a guard from a distance and walks over him", () => {
    expect(coach(GUARDED, { rules }).verdict).toEqual(FAULTLESS);
  });

  test("it wins from the middle of any stride, dig or fall", () => {
    const word = fc.tuple(fc.constantFrom(...runnerGame.actions.slice(0, 7)), fc.integer({ min: 1, max: 22 }));
    const script = fc.array(word, { maxLength: 4 }).map((words) => words.map((pair) => pair.join(":")).join(" "));
    const property = fc.property(script, (after) => {
      expect(coach(TWO_FLOORS, { rules, after }).verdict).toEqual(FAULTLESS);
    });
    fc.assert(property, { numRuns: 8, examples: [["left:4"], ["dig-right wait:5"], ["dig-right right:36"]] });
  });
});

test("a plain walk pauses once, at its turn", () => {
  expect(coach("@@@@@@S &..$..S #######").script).toBe("right:75 wait:12 up:15");
});

test.each([
  ["is already too near", "wait:33"],
  ["will be too near before he can get going", "wait:31"],
])("in play, it first gets clear of a guard who %s", (_, after) => {
  const { status, hurried, nearTicks } = coach(CHASE, { after }).verdict;
  expect([status, hurried]).toEqual(["won", []]);
  expect(nearTicks.at(-1)).toBeLessThanOrEqual(24);
});

test("a level that starts with a guard too near has no coach's route", () => {
  expect(coach("@@@@S 0&.$S").script).toBeUndefined();
});

test("the same position always gives the same route, whatever was solved between", () => {
  const { script } = coach(GUARDED);
  coach(TWO_FLOORS);
  expect(coach(GUARDED).script).toBe(script);
});

test("a sweep alone finds a route, with the one dig that it needs", () => {
  const manner = carefulManner(0);
  const steps = new Sweep(start(GUARDED).world, manner, new Budget(LIMIT)).run(0, Number.POSITIVE_INFINITY);
  const script = formatScript(runnerGame, movesOf(steps, manner));
  expect(judgeRoute(start(GUARDED).world, script)).toEqual(FAULTLESS);
  expect(script.match(/dig/g)).toHaveLength(1);
});
