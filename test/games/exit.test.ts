import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SENSIBLE_BOT, winRate } from "../../bench/exit-bot.ts";
import { exitSounds } from "../../src/audio/exit.ts";
import { ExitEvent } from "../../src/components/exit.ts";
import { advance } from "../../src/engine/game.ts";
import { EXIT_LEVELS, exitGame, lastStepWarmth, nextExitLevel } from "../../src/games/exit.ts";
import { openGrid, play, run } from "../support/exit.ts";

const eventsOf = ({ world: { events } }) => Array.from(events.kind.subarray(0, events.count));

describe("the levels", () => {
  test("are five square grids, each smaller than the last, at 150 ms a tick", () => {
    const maps = EXIT_LEVELS.map(({ number }) => run(openGrid(number), "").map);
    expect(maps).toEqual([12, 10, 8, 7, 6].map((size) => Array(size).fill(".".repeat(size))));
    expect(1000 / exitGame.ticksPerSecond).toBeCloseTo(150);
  });

  test("start Red top left and Grumpy bottom right", () => {
    expect(run(openGrid(3), "")).toMatchObject({ player: { x: 0, y: 0 }, grumpy: { x: 7, y: 7 } });
  });

  test("put the exit, by the seed, on any square but the two starts", () => {
    const squareFor = (seed) => {
      const { x, y } = run(openGrid(5, seed), "").exit;
      return y * 6 + x;
    };
    const squares = new Set(Array.from({ length: 500 }, (_, seed) => squareFor(seed)));
    expect([...squares].sort((a, b) => a - b)).toEqual(Array.from({ length: 34 }, (_, index) => index + 1));
    expect(squareFor(77)).toBe(squareFor(77));
  });

  test.each(EXIT_LEVELS)("$name is won on a third of seeds or more by a bot that cannot see the exit", (level) => {
    expect(winRate(level, SENSIBLE_BOT)).toBeGreaterThanOrEqual(1 / 3);
  });
});

describe("Red", () => {
  test("moves a square a tick, and closes each one he leaves", () => {
    const state = play(5, { exit: [5, 0] }, "right:2 down");
    expect(state.player).toEqual({ x: 2, y: 1 });
    expect(state.map.slice(0, 2)).toEqual(["###...", "......"]);
  });

  test("cannot go back, or off the grid", () => {
    const state = play(1, {}, "left up right left up");
    expect(state.player).toEqual({ x: 1, y: 0 });
    expect(state.map[0]).toBe("#...........");
  });

  test("cannot enter Grumpy's square, even if it is the exit", () => {
    const state = play(1, { grumpy: [1, 0], exit: [1, 0] }, "right");
    expect(state).toMatchObject({ player: { x: 0, y: 0 }, status: "playing" });
  });

  test("wins on reaching the exit, before Grumpy can step", () => {
    const state = play(5, { grumpy: [4, 1], exit: [3, 0] }, "right:3");
    expect(state).toMatchObject({ status: "won", grumpy: { x: 4, y: 1 } });
  });

  test("sounds a different note for each direction, and Grumpy has his own", () => {
    const { world } = play(1, {});
    const steps = ["down:2", "right:2", "up", "left", "wait"].flatMap((move) => eventsOf(run(world, move)));
    const { SteppedDown, SteppedRight, SteppedUp, SteppedLeft, GrumpyStepped } = ExitEvent;
    expect(steps).toEqual([SteppedDown, SteppedRight, SteppedUp, SteppedLeft, GrumpyStepped]);
    expect(new Set(steps.map((kind) => exitSounds[kind][0].pitch)).size).toBe(5);
    expect(Object.values(ExitEvent).filter((kind) => !exitSounds[kind]?.length)).toEqual([]);
  });
});

describe("Grumpy", () => {
  test.each(EXIT_LEVELS)("steps every 8 - $number ticks on $name, waits included", ({ number, size }) => {
    const period = 8 - number;
    const stepsAfter = (ticks) => size - 1 - play(number, {}, `wait:${ticks}`).grumpy.x;
    expect([period - 1, period, 2 * period - 1, 2 * period].map(stepsAfter)).toEqual([0, 1, 1, 2]);
  });

  test("steps on both axes at once, towards where Red has just moved", () => {
    expect(play(5, {}, "wait:3").grumpy).toEqual({ x: 4, y: 4 });
    expect(play(5, { grumpy: [1, 5] }, "wait:2 right").grumpy).toEqual({ x: 1, y: 4 });
  });

  test("crosses closed squares and the exit without changing them", () => {
    const state = play(5, { grumpy: [0, 2], exit: [1, 1] }, "right:5 down wait:3");
    expect(state).toMatchObject({ grumpy: { x: 3, y: 1 }, exit: { x: 1, y: 1 }, status: "playing" });
    expect(state.map.slice(0, 3)).toEqual(["######", "......", "......"]);
    expect(play(5, { grumpy: [0, 1] }, "right:5 wait").grumpy).toEqual({ x: 2, y: 0 });
  });

  test("wins by landing on Red", () => {
    expect(play(5, {}, "wait:14").status).toBe("playing");
    expect(play(5, {}, "wait:15")).toMatchObject({ status: "lost", grumpy: { x: 0, y: 0 } });
  });

  test("steps every tick once Red is boxed in", () => {
    const boxIn = "right down:2 left up";
    expect(play(1, {}, `${boxIn} wait:9`).status).toBe("playing");
    expect(play(1, {}, `${boxIn} wait:10`).status).toBe("lost");
  });

  test("does not hurry when Red is only cut off from the exit", () => {
    expect(play(1, {}, "right down:3 left up wait").grumpy).toEqual({ x: 10, y: 10 });
  });
});

test("a win leads to the next level, a loss to the first, and the fifth win to the end", () => {
  const win = (number) => play(number, { exit: [1, 0] }, "right");
  expect(nextExitLevel(win(2).world)).toBe(EXIT_LEVELS[2]);
  expect(nextExitLevel(play(4, {}, "wait:99").world)).toBe(EXIT_LEVELS[0]);
  expect(nextExitLevel(win(5).world)).toBeUndefined();
  expect([4, 5].map((number) => eventsOf(win(number)).at(-1))).toEqual([ExitEvent.ExitFound, ExitEvent.GameWon]);
});

test("the aid says whether the last step went nearer the exit", () => {
  const warmth = (script) => lastStepWarmth(play(1, { exit: [1, 5] }, script).world);
  expect(["wait", "left", "right", "right:2", "right:2 wait", "right:2 down"].map(warmth)).toEqual([
    undefined,
    undefined,
    "warmer",
    "colder",
    "colder",
    "warmer",
  ]);
});

test("restoring a snapshot and replaying gives identical bytes", () => {
  const actions = fc.array(fc.integer({ min: 0, max: 4 }), { maxLength: 25, size: "max" });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), fc.integer(), actions, actions, (number, seed, before, after) => {
      const world = openGrid(number, seed);
      for (const action of before) advance(exitGame, world, action);
      const restored = openGrid(number, 0);
      restored.bytes.set(world.bytes);
      for (const action of after) for (const each of [world, restored]) advance(exitGame, each, action);
      expect(restored.bytes).toEqual(world.bytes);
    }),
  );
});
