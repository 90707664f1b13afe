import { describe, expect, test } from "vitest";
import { formatScript, parseScript } from "../../src/engine/script.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { runnerRules } from "../../src/play/games/runner/rules.ts";
import { Device, frames as showFrames, tap } from "../support/device.ts";
import { levelFrom } from "../support/runner.ts";

async function attemptAt(map, mode = "arcade") {
  const tab = await new Device().openTab();
  const { id } = tab.of(runnerRules).shelf.create("Test", [levelFrom(map)]);
  const session = await tab.play(runnerRules, { mode, pack: id });
  const { attempt } = session;
  const frames = (count, hertz) => showFrames(session, count, hertz);
  return { tab, session, attempt, frames, script: () => formatScript(runnerGame, attempt.timeline.moves()) };
}

const SAFE = "&.......@$";
const HUNTED = "...&....0@$";

describe("the clock", () => {
  test.each([30, 60, 75, 120, 144])("ten seconds at %i Hz are 600 ticks", async (hertz) => {
    const { session, attempt, frames } = await attemptAt(SAFE);
    tap(session, "begin");
    frames(hertz * 10, hertz);
    expect(attempt.timeline.position).toBe(600);
  });

  test("a 60 Hz display with uneven frames still gets one tick in each", async () => {
    const { session, attempt } = await attemptAt(SAFE);
    tap(session, "begin");
    for (let frame = 1; frame <= 200; frame++) {
      attempt.elapse(1000 / 60 + (frame % 2 ? 2 : -2));
      expect(attempt.timeline.position).toBe(frame);
    }
  });

  test("a long stall does not make the game leap ahead", async () => {
    const { session, attempt } = await attemptAt(SAFE);
    tap(session, "begin");
    attempt.elapse(5000);
    expect(attempt.timeline.position).toBe(6);
  });

  test("half speed is half the ticks, and marks the run as assisted", async () => {
    const { session, attempt, frames, tab } = await attemptAt(SAFE);
    tab.library.preferences.change({ speed: 0.5 });
    tap(session, "begin");
    frames(121);
    expect([attempt.timeline.position, attempt.assisted]).toEqual([61, true]);
  });
});

describe("the level card", () => {
  test("waits four seconds, with the guards still", async () => {
    const { attempt, frames } = await attemptAt(HUNTED);
    frames(238);
    expect([attempt.phase, attempt.timeline.position]).toEqual(["card", 0]);
    frames(3);
    expect(attempt.phase).toBe("playing");
  });

  test.each([
    ["right", "right wait"],
    ["give-up", "wait:2"],
    ["dig-left", "wait:2"],
  ])("is left by %s, which plays %s", async (command, expected) => {
    const { session, frames, script } = await attemptAt(SAFE);
    tap(session, command);
    frames(2);
    expect(script()).toBe(expected);
  });
});

test("pausing releases every key", async () => {
  const { session, frames, script } = await attemptAt(SAFE);
  session.send({ type: "press", source: "key", control: "right" });
  frames(3);
  tap(session, "pause");
  session.send({ type: "resume" });
  frames(3);
  expect(script()).toBe("right:3 wait:3");
});

test.each([
  ["practice", "held"],
  ["arcade", "ended"],
])("in %s, holding rewind after a death leaves the attempt %s", async (mode, phase) => {
  const { session, attempt, frames } = await attemptAt(HUNTED, mode);
  tap(session, "begin");
  frames(200);
  session.send({ type: "press", source: "key", control: "rewind" });
  frames(10);
  session.send({ type: "release", source: "key" });
  expect([attempt.phase, attempt.assisted]).toEqual([phase, mode === "practice"]);
});

test("a key takes over from moves that are playing by themselves", async () => {
  const { session, frames, script } = await attemptAt(SAFE, "practice");
  session.send({ type: "seek-help" });
  session.send({ type: "demonstrate", isTight: false, moves: parseScript(runnerGame, "right:60") });
  frames(20);
  tap(session, "left");
  frames(5);
  expect(script()).toBe("right:20 left wait:4");
});
