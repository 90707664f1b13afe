import { describe, expect, test } from "vitest";
import { momentsOfKind, shareThatWorks } from "../../bench/turns.ts";
import { formatScript } from "../../src/engine/script.ts";
import { leaningTo } from "../../src/input/controls.ts";
import { pressedOn } from "../../src/input/gamepad.ts";
import { leanAt } from "../../src/input/touch.ts";
import { Device, frames, hold, RULES } from "../support/device.ts";
import { levelFrom } from "../support/runner.ts";

const { runner } = RULES;

async function start(map, settings = {}) {
  const tab = await new Device().openTab();
  tab.library.preferences.change(settings);
  const session = tab.lobby.test(runner, levelFrom(`${map} @@@@@@@@@@$`), 0);
  const state = () => runner.game.observer(session.attempt.world)();
  return {
    session,
    state,
    place: () => Object.values(state().player),
    press: (control) => session.send({ type: "press", source: control, control }),
    release: (source) => session.send({ type: "release", source }),
  };
}

const LADDER = "......... @@@@H@@@@ &...H....";

describe("a turn pressed early", () => {
  test("waits while the old direction is held, however far off it is", async () => {
    const { session, press, place } = await start(LADDER);
    press("right");
    frames(session, 2);
    press("up");
    frames(session, 130);
    expect(place()).toEqual([8, 0]);
  });

  test.each([
    ["within 20 ticks", "right:31 up:60", [4, 0]],
    ["after a short gap", "right:39 wait:6 up:60", [4, 0]],
    ["but not from further off", "right:27 up:60", [2, 2]],
    ["nor after a pause", "right:39 wait:12 up:60", [3, 2]],
  ])("is reached after the old one is let go: %s", async (_, script, end) => {
    const { session, place } = await start(LADDER);
    hold(session, script);
    expect(place()).toEqual(end);
  });

  test("never carries him off an edge", async () => {
    const { session, place } = await start("....H &...H @@@.@ @@@.@");
    hold(session, "right:30 up:60");
    expect(place()).toEqual([2.25, 1]);
  });

  test("on a ladder, takes the rope ahead and not the air beside him", async () => {
    const { session, place } = await start("H--- H... H... H&..");
    hold(session, "left:15 up:27 right:60");
    expect(place()).toEqual([3, 0]);
  });

  test("stops him dead if the setting is off", async () => {
    const { session, place } = await start(LADDER, { forgiving: false });
    hold(session, "right:42 up:60");
    expect(place()).toEqual([3.25, 2]);
  });
});

test.each([
  [60, [4, 0]],
  [66, [5.25, 2]],
])("up after running for %i ticks, past a ladder reached at 51, ends at %j", async (ticks, end) => {
  const { session, place } = await start(LADDER);
  hold(session, `right:${ticks} up:60`);
  expect(place()).toEqual(end);
});

test("having stopped just past a ladder, up still takes him back to it", async () => {
  const { session, place } = await start(LADDER);
  hold(session, "right:60 wait:60 up:60");
  expect(place()).toEqual([4, 0]);
});

test("from a standstill a tap is a quarter of a tile, even towards a ladder that is near", async () => {
  const { session, place } = await start("..H &.H");
  hold(session, "right wait:20 up:20");
  expect(place()).toEqual([0.25, 1]);
});

test("a step into the air from the middle of a tile is taken as it is pressed", async () => {
  const { session } = await start("H--- H... H... H&..");
  hold(session, "left:15 up:24 right:9");
  expect(formatScript(runner.game, session.attempt.timeline.moves())).toBe("left:15 up:24 right:9");
});

describe("a thumb on a diagonal", () => {
  const STAIRS = "........ @@@@@H@@ .....H.. @@H@@@@@ &.H.....";

  test.each([
    ["right", "up"],
    ["up", "right"],
  ])("mostly %s and partly %s, climbs a flight of ladders", async (main, lean) => {
    const { session, press, place } = await start(STAIRS);
    press(main);
    press(leaningTo(lean));
    frames(session, 160);
    expect(place()).toEqual([7, 0]);
  });

  test("does not let go of a rope, or step off a ladder into the air", async () => {
    const { session, press, place } = await start("&---H. @...H. @...H. @...H.");
    press("right");
    press(leaningTo("down"));
    frames(session, 120);
    expect(place()).toEqual([5, 3]);
    expect(formatScript(runner.game, session.attempt.timeline.moves())).toMatch(/^right:\d+ down:\d+ right:\d+$/);
  });

  test("is the middle third of the angle, on the pad and on a stick", () => {
    expect([leanAt(1, -0.5, "right"), leanAt(1, -0.7, "right"), leanAt(-0.9, 1, "down")]).toEqual([
      undefined,
      "up",
      "left",
    ]);
    expect(pressedOn({ buttons: [], axes: [0.8, -0.6] })).toEqual(["PadRight", "PadUp lean"]);
  });
});

test.each([
  [27, 3],
  [31, 3],
  [32, 4],
])("a dig after running for %i ticks, where 27 is the middle of tile 2, takes brick %i", async (ticks, brick) => {
  const { session, state } = await start("&....... ########");
  hold(session, `right:${ticks} dig-right wait:40`);
  expect(state().map[1].indexOf("o")).toBe(brick);
});

test("the recorded wins' turns and digs still work when they are pressed early or late", () => {
  const [turns, digs] = [momentsOfKind("turn"), momentsOfKind("dig")];
  expect(shareThatWorks(turns, -9)).toBeGreaterThanOrEqual(98);
  expect(shareThatWorks(turns, 9)).toBeGreaterThanOrEqual(85);
  expect(shareThatWorks(digs, 3)).toBeGreaterThanOrEqual(90);
});
