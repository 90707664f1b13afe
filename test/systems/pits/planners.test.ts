import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pitsGame } from "../../../src/games/pits.ts";
import { pushTo, walkTo } from "../../../src/systems/pits/planners.ts";
import { busyLevel, rightProgram } from "./arbitraries.ts";
import { BLUE_GEM, createWorld, level, play } from "./support.ts";

const words = (actions) => actions?.map((action) => pitsGame.actions[action]).join(" ");
const walk = (map, x, y) => words(walkTo(createWorld(map), { x, y }));
const drag = (map, from, to) => words(pushTo(createWorld(map), { x: from[0], y: from[1] }, { x: to[0], y: to[1] }));

describe("walkTo", () => {
  it.each([
    ["a barrel", "... ...", "@$. ..."],
    ["a switch", ".s. ...", "@.. ..."],
    ["a gem", ".r. ...", "@.. ..."],
    ["water", ".~. ...", "@.. ..."],
  ])("goes round %s", (_, ground, objects) => {
    expect(walk(level(ground, objects), 2, 0)).toBe("down right right up");
  });

  it("takes a gem that is in the only way, but never crosses a switch", () => {
    expect(walk(level(".r.", "@.."), 2, 0)).toBe("right right");
    expect(walk(level(".s.", "@.."), 2, 0)).toBeUndefined();
  });

  it("may end on a switch, or by reading a sign", () => {
    expect(walk(level("..s", "@.."), 2, 0)).toBe("right right");
    expect(walk(level("...", "@.?"), 2, 0)).toBe("right right");
  });

  it("finds no way to a wall, a barrel or off the level", () => {
    expect([1, 2, 3].map((x) => walk(level("... ...", "@#$ ..."), x, 0))).toEqual([undefined, undefined, undefined]);
  });

  it("does not waste a blue gem", () => {
    const { world } = play(level("... ...", "$@. ..."), "blue-gem", BLUE_GEM);
    expect(words(walkTo(world, { x: 2, y: 0 }))).toBe("down right up");
  });

  it("goes round a barrel that a belt brings into the way", () => {
    const map = level("..v.. ..... .....", "..$.. @.... .....");
    expect(play(map, walk(map, 4, 1))).toMatchObject({ player: { x: 5, y: 2 }, pushes: 0 });
  });

  it("finds no way once leaving a switch has shut the gate", () => {
    expect(walk(level("s...", "@...", { "1,1": "OFF#:MAP#3,1,1" }), 3, 0)).toBeUndefined();
  });
});

describe("pushTo", () => {
  const room = level("..... ..... ..... ....o", "@.... .$... ...x. .....");

  it("turns corners in the fewest pushes, and moves nothing else", () => {
    const state = play(room, drag(room, [1, 1], [4, 3]));
    expect(state).toMatchObject({ won: true, pushes: 5 });
    expect(state.objects[2][3]).toBe(50);
  });

  it("pushes a barrel out of a doorway to get behind it", () => {
    const map = level("...... ...... ......", "..#... @.$... ..#...");
    expect(play(map, drag(map, [2, 1], [1, 1]))).toMatchObject({ pushes: 5, player: { x: 3, y: 2 } });
  });

  it("can sink a box", () => {
    expect(drag(level("...~", "@x.."), [1, 0], [3, 0])).toBe("right right");
  });

  it("finds no way out of a corner, across water, or for a wall", () => {
    expect(drag(level("... ...", "$.. ..@"), [0, 0], [1, 0])).toBeUndefined();
    expect(drag(level("..~.", "@x.."), [1, 0], [3, 0])).toBeUndefined();
    expect(drag(level("...", "@#."), [1, 0], [2, 0])).toBeUndefined();
  });
});

it("planning leaves the world as it was, and a walk pushes nothing", () => {
  const tile = fc.record({ x: fc.nat(3), y: fc.nat(3) });
  fc.assert(
    fc.property(busyLevel(rightProgram), tile, tile, (map, from, to) => {
      const world = createWorld(map);
      const before = world.bytes.slice();
      pushTo(world, from, to);
      const path = walkTo(world, to);
      expect([Buffer.compare(world.bytes, before), world.events.count]).toEqual([0, 0]);
      expect(play(map, words(path) ?? "").pushes).toBe(0);
    }),
  );
});

it("in the largest room, a drag from corner to corner is found and a sealed corner is given up", () => {
  const objects = Array.from({ length: 64 }, () => Array(64).fill("."));
  objects[0][0] = "@";
  objects[2][2] = "$";
  objects[63][62] = objects[62][63] = "#";
  const room = level(Array(64).fill(".".repeat(64)).join(" "), objects.map((row) => row.join("")).join(" "));
  expect(play(room, drag(room, [2, 2], [61, 61])).pushes).toBe(118);
  expect(drag(room, [2, 2], [63, 63])).toBeUndefined();
});
