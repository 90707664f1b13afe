import { describe, expect, test } from "vitest";
import { defaultStart } from "../../../src/engine/game.ts";
import { formatScript, parseScript } from "../../../src/engine/script.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { Attempt } from "../../../src/ui/play/attempt.ts";
import { levelFrom } from "../../support/runner.ts";

const app = { game: runnerGame, takeBack: "rewind", cardSeconds: 4, giveUpAction: "give-up" };

function attemptAt(map, mode = "arcade") {
  const attempt = new Attempt(app, { mode, level: levelFrom(map), start: defaultStart(runnerGame), assisted: false });
  const frames = (count, hertz = 60) => {
    for (let frame = 0; frame < count; frame++) attempt.elapse(1000 / hertz);
  };
  return { attempt, frames, script: () => formatScript(runnerGame, attempt.timeline.moves()) };
}

const SAFE = "&.......@$";
const HUNTED = "...&....0@$";

describe("the clock", () => {
  test.each([30, 60, 75, 120, 144])("ten seconds at %i Hz are 600 ticks", (hertz) => {
    const { attempt, frames } = attemptAt(SAFE);
    attempt.begin();
    frames(hertz * 10, hertz);
    expect(attempt.timeline.position).toBe(600);
  });

  test("a 60 Hz display with uneven frames still gets one tick in each", () => {
    const { attempt } = attemptAt(SAFE);
    attempt.begin();
    for (let frame = 1; frame <= 200; frame++) {
      attempt.elapse(1000 / 60 + (frame % 2 ? 2 : -2));
      expect(attempt.timeline.position).toBe(frame);
    }
  });

  test("a long stall does not make the game leap ahead", () => {
    const { attempt } = attemptAt(SAFE);
    attempt.begin();
    attempt.elapse(5000);
    expect(attempt.timeline.position).toBe(6);
  });

  test("half speed is half the ticks, and marks the run as assisted", () => {
    const { attempt, frames } = attemptAt(SAFE);
    attempt.speed = 0.5;
    attempt.begin();
    frames(121);
    expect([attempt.timeline.position, attempt.assisted]).toEqual([61, true]);
  });
});

describe("the level card", () => {
  test("waits four seconds, with the guards still", () => {
    const { attempt, frames } = attemptAt(HUNTED);
    frames(238);
    expect([attempt.phase, attempt.timeline.position]).toEqual(["card", 0]);
    frames(3);
    expect(attempt.phase).toBe("playing");
  });

  test.each([
    ["right", "right wait"],
    ["give-up", "wait:2"],
    ["dig-left", "wait:2"],
  ])("is left by %s, which plays %s", (command, expected) => {
    const { attempt, frames, script } = attemptAt(SAFE);
    attempt.tap(command);
    frames(2);
    expect(script()).toBe(expected);
  });
});

test("pausing releases every key", () => {
  const { attempt, frames, script } = attemptAt(SAFE);
  attempt.press("key", "right");
  frames(3);
  attempt.setPaused(true);
  attempt.setPaused(false);
  frames(3);
  expect(script()).toBe("right:3 wait:3");
});

test.each([
  ["practice", "held"],
  ["arcade", "ended"],
])("in %s, holding rewind after a death leaves the attempt %s", (mode, phase) => {
  const { attempt, frames } = attemptAt(HUNTED, mode);
  attempt.begin();
  frames(200);
  attempt.press("key", "rewind");
  frames(10);
  attempt.release("key");
  expect([attempt.phase, attempt.assisted]).toEqual([phase, mode === "practice"]);
});

test("a key takes over from moves that are playing by themselves", () => {
  const { attempt, frames, script } = attemptAt(SAFE, "practice");
  attempt.follow(parseScript(runnerGame, "right:60"));
  frames(20);
  attempt.tap("left");
  frames(5);
  expect(script()).toBe("right:20 left wait:4");
});
