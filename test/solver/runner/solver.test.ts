import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { RunnerAction } from "../../../src/components/runner.ts";
import { formatScript, totalTicks } from "../../../src/engine/script.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { runnerSolver } from "../../../src/solver/runner/solver.ts";
import { levelFrom, start } from "../../support/runner.ts";

/** Solves a map from wherever a script leaves it, and plays the answer. */
function solve(map, { rules = "standard", after = "", ...options } = {}) {
  const game = start(map, { rules });
  game.play(after);
  const before = game.world.bytes.slice();
  const moves = runnerSolver.solve(levelFrom(map, rules), game.world, { seconds: 50, ...options });
  expect(game.world.bytes).toEqual(before);
  return { moves, end: game.play(formatScript(runnerGame, moves ?? [])) };
}

const digsIn = (moves) => moves.filter(({ action }) => action >= RunnerAction.DigLeft).length;

const GUARDED = `
  @@@@@@@@@@@S
  &........0$S
  ############`;

const TWO_FLOORS = `
  S@@@@@@
  S..&...
  H######
  H......
  H....$.
  #######`;

describe.each(["standard", "classic"])("under %s rules", (rules) => {
  test("it traps a guard and walks over him", () => {
    expect(solve(GUARDED, { rules }).end.status).toBe("won");
  });

  test("it opens a deep dig wide enough", () => {
    const map = `
      S@@@@@@@
      S..&....
      H@######
      H@######
      H@######
      H@@@$@@@
      H.......`;
    const { moves, end } = solve(map, { rules });
    expect(end.status).toBe("won");
    expect(digsIn(moves)).toBe(6);
  });

  test("it leaves the nearest gold for last when there is no way back from it", () => {
    const map = `
      @@@@@@@@S@
      $.....&.S@
      @@@@@@@$S@`;
    expect(solve(map, { rules }).end.status).toBe("won");
  });

  test("it has a guard bring gold that is out of reach", () => {
    const map = `
      S@@@@@@@@@
      S@@@@@.$0@
      S@@@@@.@@@
      S&.......@
      ##########`;
    expect(solve(map, { rules }).end.status).toBe("won");
  });

  test("it wins from the middle of any stride, dig or fall", () => {
    const word = fc.tuple(fc.constantFrom(...runnerGame.actions.slice(0, 7)), fc.integer({ min: 1, max: 22 }));
    const property = fc.property(fc.array(word, { maxLength: 4 }), (words) => {
      const after = words.map((pair) => pair.join(":")).join(" ");
      expect(solve(TWO_FLOORS, { rules, after }).end.status).toBe("won");
    });
    const examples = [
      [[["left", 4]]],
      [
        [
          ["dig-right", 1],
          ["wait", 5],
        ],
      ],
      [
        [
          ["dig-right", 1],
          ["right", 36],
        ],
      ],
    ];
    fc.assert(property, { numRuns: 12, examples });
  });
});

test("it climbs out of a hole where the rules allow it", () => {
  const map = `
    S@@@@
    S&.@@
    @@#$@`;
  expect(solve(map).end.status).toBe("won");
  expect(solve(map, { rules: "classic" }).moves).toBeUndefined();
});

test("a plain walk has no dithering and no digs", () => {
  const { moves } = solve("@@@@@@S &..$..S #######");
  expect(formatScript(runnerGame, moves)).toBe("right:75 up:12");
});

test("the same position always gives the same moves, whatever was solved between", () => {
  const { moves } = solve(GUARDED);
  solve(TWO_FLOORS);
  expect(solve(GUARDED).moves).toEqual(moves);
  expect(totalTicks(moves)).toBeGreaterThan(0);
});

test("a level that is won needs no moves, and one that is lost has none", () => {
  expect(solve("@@S &$S", { after: "right:27 up:30" }).moves).toEqual([]);
  expect(solve("@@S &$S", { after: "give-up" }).moves).toBeUndefined();
});

test("it stops by itself when there is nothing left to try", () => {
  expect(solve("S@@ &@$", { seconds: Number.POSITIVE_INFINITY }).moves).toBeUndefined();
});

describe("by a clock that gains 10 ms at every look", () => {
  afterEach(() => vi.restoreAllMocks());

  test("it reports five times a second, and gives up on time", () => {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => {
      now += 10;
      return now;
    });
    const reports = [];
    const endless = "S@@@@@@@@@@@@ ...&......0@$ ###########@@ ###########@@";
    expect(solve(endless, { seconds: 1.1, onProgress: (report) => reports.push(report) }).moves).toBeUndefined();
    expect(now).toBeGreaterThanOrEqual(1100);
    expect(now).toBeLessThan(1150);
    expect(reports.map(({ goalsLeft }) => goalsLeft)).toEqual([1, 1, 1, 1, 1]);
    expect(reports[4].states).toBeGreaterThan(reports[0].states);
  });
});
