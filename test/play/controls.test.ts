import { describe, expect, test } from "vitest";
import { formatScript, parseScript } from "../../src/engine/script.ts";
import { stepOrWalkTo, stepTowards } from "../../src/systems/pits/planners.ts";
import { Device, frames, hold, letEnd, RULES, step, tap } from "../support/device.ts";
import { levelFrom } from "../support/runner.ts";

const { runner, pits, cave, exit } = RULES;
const HUNTED = levelFrom("...&....0@$");
const read = (rules, text) => rules.files.format.read(text).entries[0].level;
const HALL = read(pits, "ground\n.........o\nobjects\n#@......$.\n");

async function play(rules, level, mode = "arcade") {
  const tab = await new Device().openTab();
  return tab.play(rules, { mode, pack: level && tab.of(rules).shelf.create("Own", [level]).id });
}

const script = ({ rules, attempt }) => formatScript(rules.game, attempt.timeline.moves());
const press = (session, control) => session.send({ type: "press", source: control, control });
const release = (session, source) => session.send({ type: "release", source });

function runIntoGuard(session) {
  press(session, "right");
  while (session.attempt.phase !== "ending") frames(session, 1);
  letEnd(session);
}

describe("a held direction", () => {
  test("steers into a new life, after a glance at the level", async () => {
    const session = await play(runner, HUNTED);
    runIntoGuard(session);
    frames(session, 30);
    expect(script(session)).toBe("");
    frames(session, 15);
    expect(script(session)).toMatch(/^right:\d+$/);
  });

  test("does not, if it is let go in that time", async () => {
    const session = await play(runner, HUNTED);
    runIntoGuard(session);
    frames(session, 30);
    release(session, "right");
    frames(session, 60);
    expect(session.attempt.phase).toBe("card");
  });

  test.each(["before", "during"])("steers out of a rewind, when pressed %s it", async (when) => {
    const session = await play(runner, HUNTED, "practice");
    hold(session, "right:20");
    for (const control of when === "before" ? ["left", "rewind"] : ["rewind", "left"]) press(session, control);
    frames(session, 5);
    release(session, "rewind");
    frames(session, 3);
    expect(script(session)).toBe("right:10 left:3");
  });
});

test("a player who was called away sees the board again before the guards move", async () => {
  const session = await play(runner, HUNTED);
  hold(session, "left:5");
  for (const type of ["interrupt", "resume"]) session.send({ type });
  frames(session, 600);
  hold(session, "left:2");
  expect(script(session)).toBe("left:7");
});

test("Find the Exit waits, and any key starts it", async () => {
  const session = await play(exit, undefined);
  frames(session, 600);
  expect(script(session)).toBe("");
  tap(session, "begin");
  frames(session, 30);
  expect(script(session)).toMatch(/^wait:/);
});

test("in Cave-In, one undo passes over a key held against rock, and a blast with no dynamite", async () => {
  const session = await play(cave, read(cave, "&..#$\n"));
  hold(session, "right:120");
  step(session, "blast undo");
  expect(script(session)).toBe("right wait");
});

describe("Puzzle Pits", () => {
  test("a walk of six squares is one undo", async () => {
    const session = await play(pits, HALL);
    const moves = stepOrWalkTo(session.attempt.world, { x: 7, y: 0 }).map((action) => ({ action, ticks: 1 }));
    session.send({ type: "follow", source: "walk", moves });
    frames(session, 60);
    expect(script(session)).toBe("right:6");
    tap(session, "undo");
    expect(script(session)).toBe("");
  });

  test("a left click is one step towards it, or a wait on the player", async () => {
    const { world } = (await play(pits, HALL)).attempt;
    const towards = (x, y) => stepTowards(world, { x, y }).map((action) => pits.game.actions[action]);
    expect([towards(7, 2), towards(2, -3), towards(1, 0)]).toEqual([["right"], ["up"], ["wait"]]);
  });

  test("Restart during the win restarts, and the win stands", async () => {
    const session = await play(pits, HALL);
    step(session, "right:7");
    expect([session.attempt.won, session.attempt.phase]).toEqual([true, "ending"]);
    tap(session, "restart");
    frames(session, 200);
    expect([script(session), session.outcome]).toEqual(["", undefined]);
    expect(session.holdings.replays.bestOf(HALL)).toBeDefined();
  });
});

describe("Show me", () => {
  test("carries on after a pause", async () => {
    const session = await play(runner, HUNTED, "practice");
    session.send({ type: "seek-help" });
    session.send({ type: "demonstrate", isTight: false, moves: parseScript(runner.game, "left:20") });
    frames(session, 5);
    for (const type of ["interrupt", "resume"]) session.send({ type });
    frames(session, 15);
    expect(script(session)).toBe("left:20");
  });
});
